//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeviceSourceName.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace {
struct RemapSourceName : PassInfoMixin<RemapSourceName> {
  const clang::CodeGenOptions *Options;

  explicit RemapSourceName(const clang::CodeGenOptions &Options)
      : Options(&Options) {}
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    SmallString<128> Name(M.getSourceFileName());
    for (const auto &[From, To] : reverse(Options->DebugPrefixMap))
      if (sys::path::replace_path_prefix(Name, From, To))
        break;
    M.setSourceFileName(Name);
    return PreservedAnalyses::all();
  }
};
} // namespace

void clang::remapDeviceSourceName(CompilerInvocation &Invocation) {
  const LangOptions &Language = Invocation.getLangOpts();
  CodeGenOptions &Options = Invocation.getCodeGenOpts();
  if (Options.DebugPrefixMap.empty() ||
      !(Language.CUDAIsDevice || Language.OpenMPIsTargetDevice))
    return;
  Options.PassBuilderCallbacks.push_back([&Options](PassBuilder &PB) {
    PB.registerPipelineStartEPCallback(
        [&Options](ModulePassManager &PM, OptimizationLevel) {
          PM.addPass(RemapSourceName(Options));
        });
  });
}
