// A pass that says whether each function returns a prefix mask.

#include "llvm/Analysis/MaskAnalysis.h"
#include "llvm/Analysis/SimplifyQuery.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/PassPlugin.h"

using namespace llvm;

namespace {
struct MasksPass : PassInfoMixin<MasksPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    Value *Mask = cast<ReturnInst>(F.back().getTerminator())->getReturnValue();
    outs() << F.getName() << ' ' << isPrefixMask(Mask, F.getDataLayout())
           << '\n';
    return PreservedAnalyses::all();
  }
};
} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Masks", "1", [](PassBuilder &PB) {
            PB.registerPipelineParsingCallback(
                [](StringRef Name, FunctionPassManager &FPM, auto) {
                  if (Name == "masks")
                    FPM.addPass(MasksPass());
                  return Name == "masks";
                });
          }};
}
