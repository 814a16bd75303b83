//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVCCObjects.h"
#include "HostUnits.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace llvm::object;
using clang::NVCCObjects;

/// Each of \p Args may start with "TRIPLE=".
static bool isNamedIn(ArrayRef<std::string> Args, StringRef Name) {
  return any_of(Args, [&](StringRef Arg) {
    Arg = Arg.substr(Arg.find('=') + 1);
    return sys::path::filename(Arg) == Name ||
           (Arg.consume_front("-l") && ("lib" + Arg + ".a").str() == Name);
  });
}

void NVCCObjects::add(MemoryBufferRef File,
                      ArrayRef<std::string> DeviceLinkerArgs) {
  StringRef Name = sys::path::filename(File.getBufferIdentifier());
  if (isNamedIn(DeviceLinkerArgs, Name))
    return;
  forEachHostUnit(File, {CudaStubPrefix}, [&](const HostUnit &Unit) {
    for (StringRef Stub : Unit.Defined)
      Finished.insert(Stub.substr(CudaStubPrefix.size()));
    Object Found;
    for (StringRef Stub : Unit.Undefined)
      Found.IDs.emplace_back(Stub.substr(CudaStubPrefix.size()));
    if (Found.IDs.empty())
      return;
    if (Name == "libcudadevrt.a") {
      RuntimePath = File.getBufferIdentifier();
      append_range(RuntimeIDs, Found.IDs);
      return;
    }

    Found.Contents = MemoryBuffer::getMemBufferCopy(
        Unit.Contents.getBuffer(), Unit.Contents.getBufferIdentifier());
    SmallVector<OffloadFile> Images;
    consumeError(extractOffloadBinaries(*Found.Contents, Images));
    if (Images.empty()) {
      Objects.push_back(std::move(Found));
    } else {
      append_range(ClangIDs, Found.IDs);
      ClangImages += Images.size();
    }
  });
}

static bool isCUDA(const OffloadFile &File) {
  return File.getBinary()->getOffloadKind() == OFK_Cuda;
}

/// Returns the whole of the host's object as an image for \p Arch.
static OffloadFile asImage(MemoryBufferRef Contents, StringRef Arch) {
  OffloadBinary::OffloadingImage Image{};
  Image.TheImageKind = IMG_Object;
  Image.TheOffloadKind = OFK_Cuda;
  Image.StringData["triple"] = "nvptx64-nvidia-cuda";
  Image.StringData["arch"] = Arch;
  Image.Image =
      MemoryBuffer::getMemBuffer(Contents, /*RequiresNullTerminator=*/false);
  SmallVector<OffloadFile, 1> Files;
  cantFail(extractOffloadBinaries(
      *MemoryBuffer::getMemBufferCopy(OffloadBinary::write(Image),
                                      Contents.getBufferIdentifier()),
      Files));
  return std::move(Files.front());
}

void NVCCObjects::joinLinks(Links &All, ArrayRef<std::string> Archs) {
  auto IsFinished = [&](StringRef ID) { return Finished.contains(ID); };
  erase_if(Objects, [&](const Object &O) { return any_of(O.IDs, IsFinished); });

  // A build system may have run nvlink on all of clang's objects already.
  size_t CUDAImages = 0;
  for (const auto &Link : All)
    CUDAImages += count_if(Link, isCUDA);
  if (Objects.empty() && CUDAImages <= ClangImages && !ClangIDs.empty() &&
      all_of(ClangIDs, IsFinished))
    erase_if(All, [](const auto &Link) { return all_of(Link, isCUDA); });
  if (Objects.empty())
    return;

  auto AddTo = [&](SmallVector<OffloadFile> &Link, StringRef Arch) {
    for (const Object &O : Objects)
      Link.push_back(asImage(*O.Contents, Arch));
  };
  for (auto &Link : All)
    if (any_of(Link, isCUDA))
      AddTo(Link, Link.front().getBinary()->getArch());
  if (All.empty())
    for (StringRef Arch : SetVector<StringRef>(Archs.begin(), Archs.end()))
      if (Arch.starts_with("sm_"))
        AddTo(All.emplace_back(), Arch);
}

Expected<std::string> NVCCObjects::getRuntimeOption(IntermediateFiles &Files,
                                                    StringRef Arch) {
  if (RuntimePath.empty())
    return "";
  Expected<StringRef> Listing = Files.add("linked-" + Arch, "txt");
  if (!Listing)
    return Listing.takeError();
  Expected<StringRef> Options = Files.add("runtime-" + Arch, "txt");
  if (!Options)
    return Options.takeError();
  // nvlink does not overwrite a listing that -save-temps has left.
  if (std::error_code EC = sys::fs::remove(*Listing))
    return createFileError(*Listing, EC);
  {
    std::lock_guard<std::mutex> Lock(Mutex);
    Listings.push_back(*Listing);
  }

  // nvlink leaves out an unused runtime only if it is given -l, and
  // clang-nvlink-wrapper would replace that by the members of the archive.
  std::string Text;
  raw_string_ostream OS(Text);
  SmallString<128> Dir(RuntimePath);
  sys::path::remove_filename(Dir);
  for (StringRef Word : {StringRef("-lcudadevrt"), StringRef("--library-path"),
                         Dir.empty() ? StringRef(".") : Dir.str(),
                         StringRef("--register-link-binaries"), *Listing}) {
    sys::printArg(OS, Word, /*Quote=*/true);
    OS << '\n';
  }
  if (Error Err = IntermediateFiles::write(*Options, Text))
    return std::move(Err);
  // The option takes a list of files, separated by commas.
  StringRef Quote = Options->contains(',') ? "\"" : "";
  return ("--options-file=" + Quote + *Options + Quote).str();
}

std::vector<std::string> NVCCObjects::getLinkedIDs() const {
  SetVector<StringRef> IDs;
  for (const Object &O : Objects)
    IDs.insert(O.IDs.begin(), O.IDs.end());
  for (StringRef Listing : Listings)
    if (auto File = MemoryBuffer::getFile(Listing))
      for (StringRef ID : RuntimeIDs)
        if ((*File)->getBuffer().contains(ID) && !Finished.contains(ID))
          IDs.insert(ID);
  return {IDs.begin(), IDs.end()};
}

// Each stub is given a function that registers its object's kernels with an
// image. As in the toolkit's link.stub, the last stub to be called registers
// the image, and calls all of those functions before the registration ends.
void NVCCObjects::defineStubs(Module &M) const {
  std::vector<std::string> IDs = getLinkedIDs();
  Function *End = M.getFunction("__cudaRegisterFatBinaryEnd");
  if (IDs.empty() || !End)
    return;
  auto *EndCall = cast<CallInst>(End->user_back());
  M.getNamedGlobal("llvm.global_ctors")->eraseFromParent();

  IRBuilder<> B(M.getContext());
  auto *TakesPointer = FunctionType::get(B.getVoidTy(), B.getPtrTy(), false);
  auto MakeVariable = [&](Constant *Value) {
    return new GlobalVariable(M, Value->getType(), /*isConstant=*/false,
                              GlobalValue::InternalLinkage, Value);
  };
  GlobalVariable *Awaited = MakeVariable(B.getInt32(IDs.size()));
  SmallVector<GlobalValue *> Kept;
  for (const std::string &ID : IDs) {
    // This reference takes the object out of its archive, so that it is there
    // to call its stub.
    Kept.push_back(
        MakeVariable(M.getOrInsertGlobal("__fatbinwrap" + ID, B.getInt8Ty())));

    GlobalVariable *Callback =
        MakeVariable(Constant::getNullValue(B.getPtrTy()));
    B.SetInsertPoint(EndCall);
    B.CreateCall(TakesPointer, B.CreateLoad(B.getPtrTy(), Callback),
                 EndCall->getArgOperand(0));

    Function *Stub = Function::Create(
        TakesPointer, GlobalValue::ExternalLinkage, CudaStubPrefix + ID, M);
    Stub->setVisibility(GlobalValue::HiddenVisibility);
    auto *Entry = BasicBlock::Create(M.getContext(), "", Stub);
    auto *Last = BasicBlock::Create(M.getContext(), "", Stub);
    auto *Exit = BasicBlock::Create(M.getContext(), "", Stub);
    B.SetInsertPoint(Entry);
    B.CreateStore(Stub->getArg(0), Callback);
    Value *Left =
        B.CreateSub(B.CreateLoad(B.getInt32Ty(), Awaited), B.getInt32(1));
    B.CreateStore(Left, Awaited);
    B.CreateCondBr(B.CreateIsNull(Left), Last, Exit);
    B.SetInsertPoint(Last);
    B.CreateCall(EndCall->getFunction());
    B.CreateBr(Exit);
    B.SetInsertPoint(Exit);
    B.CreateRetVoid();
  }
  appendToUsed(M, Kept);
}
