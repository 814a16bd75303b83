//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A pass plugin that prints the target and stage that it runs for, and the
/// value of its option. It shows where an offloading build runs plugins.
///
//===----------------------------------------------------------------------===//

#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/raw_ostream.h"
#if __has_include("llvm/Plugins/PassPlugin.h")
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/Passes/PassPlugin.h"
#endif

using namespace llvm;

/// A copy of this plugin under another name loads beside it. The copy finds the
/// option taken, and takes the next name.
static StringRef getFreeOptionName() {
  return cl::getRegisteredOptions().count("offload-probe") ? "offload-probe-2"
                                                           : "offload-probe";
}

static cl::opt<std::string> Label(getFreeOptionName(), cl::init("unset"),
                                  cl::desc("A value for the probe to print"));

namespace {
struct Probe : PassInfoMixin<Probe> {
  StringRef Stage;

  explicit Probe(StringRef Stage) : Stage(Stage) {}
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    // ThinLTO also passes an empty module through the full pipeline.
    if (!M.empty())
      errs() << ("probe: " + M.getTargetTriple().getArchName() + " " + Stage +
                 " " + Label + "\n")
                    .str();
    return PreservedAnalyses::all();
  }
};
} // namespace

static void registerProbe(PassBuilder &PB) {
  PB.registerPipelineStartEPCallback(
      [](ModulePassManager &PM, OptimizationLevel) {
        PM.addPass(Probe("compile"));
      });
  PB.registerFullLinkTimeOptimizationEarlyEPCallback(
      [](ModulePassManager &PM, OptimizationLevel) {
        PM.addPass(Probe("link"));
      });
  PB.registerOptimizerEarlyEPCallback(
      [](ModulePassManager &PM, OptimizationLevel, ThinOrFullLTOPhase Phase) {
        if (Phase == ThinOrFullLTOPhase::ThinLTOPostLink)
          PM.addPass(Probe("link"));
      });
  PB.registerPipelineParsingCallback(
      [](StringRef Name, ModulePassManager &PM,
         ArrayRef<PassBuilder::PipelineElement>) {
        if (Name != "offload-probe")
          return false;
        PM.addPass(Probe("named"));
        return true;
      });
}

extern "C" LLVM_ATTRIBUTE_WEAK PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "OffloadProbe", LLVM_VERSION_STRING,
          registerProbe};
}
