// Pass::Statistic as Debian's objects know it: it counts nothing, so it does
// not register with its pass. See EnableStatistics.h.

#include "mlir/Pass/Pass.h"

static_assert(!LLVM_ENABLE_STATS, "must be compiled as Debian's MLIR was");

using mlir::Pass;

Pass::Statistic::Statistic(Pass *, const char *Name, const char *Description)
    : llvm::Statistic("", Name, Description) {}

Pass::Statistic &Pass::Statistic::operator=(unsigned) { return *this; }
