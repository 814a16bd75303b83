// Prints the -O2 pipeline, with Polly's passes.

#include "polly/RegisterPasses.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

int main(int Argc, char **Argv) {
  cl::ParseCommandLineOptions(Argc, Argv);
  PassInstrumentationCallbacks Callbacks;
  PassBuilder PB(nullptr, {}, std::nullopt, &Callbacks);
  polly::registerPollyPasses(PB);
  PB.buildPerModuleDefaultPipeline(OptimizationLevel::O2)
      .printPipeline(outs(), [](StringRef Name) { return Name; });
}
