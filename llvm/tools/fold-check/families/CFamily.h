//===- CFamily.h - Families whose programs are C ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_FAMILIES_CFAMILY_H
#define LLVM_TOOLS_FOLD_CHECK_FAMILIES_CFAMILY_H

#include "families/CCall.h"
#include "families/Families.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <mutex>

namespace llvm::foldcheck {

/// A target, and how its code is run.
struct CMachine {
  StringLiteral Triple, Flags;
  /// The command of an emulator. Without one, the code runs on a host that has
  /// HostFeatures. With neither, it is only compiled.
  StringLiteral Emulator, HostFeatures = "";
  /// The range of SVE's vector length, in bytes.
  unsigned MinLength = 0, MaxLength = 0;
  /// Whether the optimised IR is compiled for AVX2, whatever Flags says.
  bool LowersToAVX2 = false;
};

namespace machines {
inline constexpr StringLiteral X86 = "x86_64-linux-gnu",
                               AArch64 = "aarch64-linux-gnu",
                               QemuAArch64 = "qemu-aarch64 -cpu max",
                               V3 = "+avx2,+bmi2,+fma";

inline constexpr CMachine AVX2{X86, "-march=x86-64-v3", "", V3};
inline constexpr CMachine AVX512{X86, "-march=x86-64-v4", "",
                                 "+avx512bw,+avx512cd,+avx512dq,+avx512vl"};
inline constexpr CMachine AVX512OnAVX2{X86, "-march=x86-64-v4", "", V3, 0, 0,
                                       true};
inline constexpr CMachine SVE{
    AArch64, "-march=armv8.2-a+sve", QemuAArch64, "", 16, 256};
inline constexpr CMachine SVE256{
    AArch64, "-march=armv8.2-a+sve -msve-vector-bits=256", QemuAArch64, "", 32,
    32};
inline constexpr CMachine NeoverseV1{
    AArch64, "-mcpu=neoverse-v1", QemuAArch64, "", 16, 64};
inline constexpr CMachine NeoverseV2{
    AArch64, "-mcpu=neoverse-v2", QemuAArch64, "", 16, 64};
} // namespace machines

struct CConfiguration {
  StringLiteral Name;
  CMachine Machine;
  /// The flags that the reference is compiled without.
  StringLiteral Flags;
};

/// Compiles each function twice, once at -O0, and runs both on the same inputs.
class CFamily : public Family {
public:
  CFamily(const FamilyOptions &Options,
          std::vector<CConfiguration> Configurations)
      : Configurations(std::move(Configurations)), Options(Options) {}

  Error findTools();

  std::vector<StringRef> configurations() const override {
    return namesOf(Configurations);
  }
  unsigned batchSize() const override { return 40; }
  StringRef extension() const override { return ".c"; }
  StringRef commentPrefix() const override { return "// "; }
  StringRef namePrefix() const override { return "void "; }
  Expected<std::string> standalone(MemoryBufferRef Source) const override;
  std::vector<Command> commands(unsigned Config) const override;
  BatchResult check(StringRef Source, Task T, const Workspace &W) const final;

protected:
  static constexpr StringLiteral ReferencePrefix = "reference_";

  /// What the compiler made of a batch.
  struct Compiled {
    ArrayRef<CSignature> Functions;
    std::string Object, ReferenceObject, Messages;
  };

  /// The names of the functions that reached the code under test.
  virtual StringSet<> findChanged(const Compiled &C) const = 0;
  /// The flags that give the family's programs their meaning.
  virtual StringRef languageFlags(unsigned Config) const = 0;
  virtual unsigned callsPerFunction() const = 0;
  /// The source that the reference is compiled from.
  virtual std::string asReference(StringRef Source) const {
    return Source.str();
  }

  std::vector<CConfiguration> Configurations;

private:
  std::vector<Command> pipeline(unsigned Config, bool IsReference) const;
  std::optional<Verdict> compile(unsigned Config, bool IsReference,
                                 const Workspace &W,
                                 std::string &Messages) const;
  bool hasTarget(const CMachine &M, const Workspace &W) const;
  std::optional<Verdict> link(const CMachine &M, const Workspace &W) const;
  BatchResult run(ArrayRef<CSignature> Functions, Task T,
                  const Workspace &W) const;

  const FamilyOptions &Options;
  std::string Clang, LLC, Linker, Sed;
  StringMap<std::string> Emulators;

  /// What is known of each triple: whether clang has it, and the driver's code.
  mutable std::mutex Lock;
  mutable StringMap<bool> Targets;
  mutable StringMap<std::string> Drivers;
};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_FAMILIES_CFAMILY_H
