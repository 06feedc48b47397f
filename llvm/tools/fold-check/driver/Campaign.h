//===- Campaign.h - Checking many random programs ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_DRIVER_CAMPAIGN_H
#define LLVM_TOOLS_FOLD_CHECK_DRIVER_CAMPAIGN_H

#include "driver/Family.h"
#include <map>

namespace llvm::foldcheck {

/// Counts of verdicts.
class Tally {
public:
  void add(const Verdict &V);
  uint64_t programs() const;
  uint64_t findings() const;
  uint64_t checked() const { return programs() - count(Outcome::Unchecked); }
  /// Prints the counts, and the commonest reasons for unchecked programs.
  void print(StringRef Title, StringRef Unit) const;

private:
  uint64_t count(Outcome Kind) const { return Counts[unsigned(Kind)]; }

  uint64_t Counts[unsigned(Outcome::Hang) + 1] = {};
  uint64_t Changed = 0;
  std::map<std::string, uint64_t> Reasons;
};

struct CampaignOptions {
  uint64_t Seed;
  /// When to start no more batches; zero means no limit.
  unsigned Seconds;
  uint64_t Programs;
  unsigned Jobs;
  /// The configurations to take in turn.
  std::vector<unsigned> Configs;
  /// How many findings to reduce and write, and where.
  unsigned MaxReports;
  unsigned ReduceSeconds;
  std::string OutputDirectory;
  /// Further options for the command that checks a finding again.
  std::string RecheckOptions;
};

/// Checks \p Module, and fails if it compiles much more slowly than with the
/// baseline. If \p IsBatch is set, it fails if any of its functions might.
BatchResult checkAndTime(const Family &F, StringRef Module, Task T,
                         const Workspace &W, bool IsBatch);

/// Checks random programs of the family \p F, and reports what it finds.
Tally runCampaign(StringRef Name, const Family &F, const Toolchain &Tools,
                  const CampaignOptions &Options);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_DRIVER_CAMPAIGN_H
