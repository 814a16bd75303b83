//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LinkGuards.h"
#include "HostUnits.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace llvm::object;
using clang::LinkGuards;

/// See clang/tools/driver/DeviceLinkGuard.cpp.
static constexpr StringLiteral GuardPrefix = "__gpu_code_needs_offload_link_";

void LinkGuards::add(MemoryBufferRef File) {
  // An object that is also meant for nvlink has its stub for a guard.
  forEachHostUnit(
      File, {GuardPrefix, CudaStubPrefix}, [&](const HostUnit &Unit) {
        // A member of an archive may be misaligned, and a copy is not.
        SmallVector<OffloadFile> Images;
        consumeError(extractOffloadBinaries(
            *MemoryBuffer::getMemBufferCopy(Unit.Contents.getBuffer()),
            Images));
        for (OffloadFile::TargetID Target : Images)
          for (StringRef Name : Unit.Undefined)
            Guards.push_back(
                {Name.str(), Target.first.str(), Target.second.str()});
      });
}

SmallVector<StringRef> LinkGuards::getArchs() const {
  SmallVector<StringRef> Archs;
  for (const Guard &G : Guards)
    Archs.push_back(G.Arch);
  return Archs;
}

std::unique_ptr<Module>
LinkGuards::define(ArrayRef<SmallVector<OffloadFile>> Links, const Triple &Host,
                   LLVMContext &Context) const {
  DenseSet<OffloadFile::TargetID> Linked;
  for (const SmallVector<OffloadFile> &Link : Links)
    Linked.insert(Link.begin(), Link.end());

  auto M = std::make_unique<Module>("offload.guards", Context);
  M->setTargetTriple(Host);
  for (const Guard &G : Guards) {
    if (!(TrustsUser || Linked.contains({G.Triple, G.Arch})) ||
        M->getFunction(G.Name))
      continue;
    // It is weak because the output of -r, or of nvlink, may have one too.
    Function *F =
        Function::Create(FunctionType::get(Type::getVoidTy(Context), false),
                         GlobalValue::WeakAnyLinkage, G.Name, *M);
    F->setVisibility(GlobalValue::HiddenVisibility);
    if (Host.supportsCOMDAT())
      F->setComdat(M->getOrInsertComdat(G.Name));
    ReturnInst::Create(Context, BasicBlock::Create(Context, "", F));
  }
  return M->empty() ? nullptr : std::move(M);
}
