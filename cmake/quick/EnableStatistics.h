// Every MLIR unit of the quick build includes this first, so that its passes
// report to --mlir-pass-statistics.
//
// Debian builds MLIR without statistics, and enabling them changes the size of
// Pass::Statistic. The counting class therefore gets another name, and
// StockStatistics.cpp defines the empty one for the passes that are not
// rebuilt.

#include "llvm/Config/llvm-config.h"

#undef LLVM_FORCE_ENABLE_STATS
#define LLVM_FORCE_ENABLE_STATS 1
#define Statistic CountingStatistic
