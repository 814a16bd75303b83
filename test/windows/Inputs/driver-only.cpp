// Clang's driver without its compiler: enough for -### and for running tools.

#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/Host.h"

using namespace clang;

namespace {
/// The usual printer needs the frontend.
struct Printer : DiagnosticConsumer {
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    DiagnosticConsumer::HandleDiagnostic(Level, Info);
    SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    StringRef Kind = Level >= DiagnosticsEngine::Error     ? "error"
                     : Level == DiagnosticsEngine::Warning ? "warning"
                                                           : "note";
    llvm::errs() << "clang: " << Kind << ": " << Message << '\n';
  }
};
} // namespace

/// The frontend has the real one.
unsigned clang::getOptimizationLevel(const llvm::opt::ArgList &Args, InputKind,
                                     DiagnosticsEngine &) {
  const llvm::opt::Arg *Level = Args.getLastArg(options::OPT_O_Group);
  if (!Level || Level->getOption().matches(options::OPT_O0))
    return 0;
  return Level->containsValue("1") ? 1 : Level->containsValue("3") ? 3 : 2;
}

int main(int Argc, const char **Argv) {
  llvm::InitLLVM Init(Argc, Argv);
  DiagnosticOptions Options;
  DiagnosticsEngine Diags(llvm::makeIntrusiveRefCnt<DiagnosticIDs>(), Options,
                          new Printer);
  std::string Path = llvm::sys::fs::getMainExecutable(Argv[0], &Options);
  driver::Driver Driver(Path, llvm::sys::getDefaultTargetTriple(), Diags);

  std::unique_ptr<driver::Compilation> C(
      Driver.BuildCompilation(ArrayRef(Argv, Argc)));
  if (C->containsError())
    return 1;
  SmallVector<std::pair<int, const driver::Command *>> Failures;
  return Driver.ExecuteCompilation(*C, Failures) || !Failures.empty();
}
