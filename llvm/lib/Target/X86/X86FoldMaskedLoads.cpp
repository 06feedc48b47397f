//===- X86FoldMaskedLoads.cpp - Fold masked loads into their users --------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most AVX-512 arithmetic does not read, or fault on, the inactive lanes of its
// memory operand. So a masked load can become the operand of an instruction
// with the same mask:
//
//   vmovups (%rdi), %zmm1 {%k1} {z}
//   vaddps %zmm1, %zmm0, %zmm0 {%k1}
// -->
//   vaddps (%rdi), %zmm0, %zmm0 {%k1}
//
//===----------------------------------------------------------------------===//

#include "X86FoldMaskedLoads.h"
#include "X86InstrFoldTables.h"
#include "X86InstrInfo.h"
#include "X86Subtarget.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

#define DEBUG_TYPE "x86-fold-masked-loads"

STATISTIC(NumFolded, "Number of masked loads folded into their users");

static constexpr unsigned MaxInstrsToScan = 64;

using Mnemonic = bool (*)(unsigned Opcode);

// The instructions that compute each lane from the same lane of their operands
// and suppress faults by lane: those of exception classes E2, E4 and E4.nb.
// Permutes, packs and VPMADDWD are of class E4NF, and read the whole operand.
static constexpr Mnemonic ByteOps[] = {
    X86::isVPADDB,    X86::isVPSUBB,   X86::isVPABSB,   X86::isVPMAXSB,
    X86::isVPMAXUB,   X86::isVPMINSB,  X86::isVPMINUB,  X86::isVPCMPB,
    X86::isVPCMPUB,   X86::isVPCMPEQB, X86::isVPCMPGTB, X86::isVPTESTMB,
    X86::isVPTESTNMB, X86::isVPOPCNTB, X86::isVPADDSB,  X86::isVPADDUSB,
    X86::isVPSUBSB,   X86::isVPSUBUSB, X86::isVPAVGB};
static constexpr Mnemonic WordOps[] = {
    X86::isVPADDW,       X86::isVPSUBW,       X86::isVPABSW,
    X86::isVPMAXSW,      X86::isVPMAXUW,      X86::isVPMINSW,
    X86::isVPMINUW,      X86::isVPCMPW,       X86::isVPCMPUW,
    X86::isVPCMPEQW,     X86::isVPCMPGTW,     X86::isVPTESTMW,
    X86::isVPTESTNMW,    X86::isVPOPCNTW,     X86::isVPADDSW,
    X86::isVPADDUSW,     X86::isVPSUBSW,      X86::isVPSUBUSW,
    X86::isVPAVGW,       X86::isVPMULLW,      X86::isVPSLLVW,
    X86::isVPSRLVW,      X86::isVPSRAVW,      X86::isVPMULHW,
    X86::isVPMULHUW,     X86::isVPMULHRSW,    X86::isVADDPH,
    X86::isVSUBPH,       X86::isVMULPH,       X86::isVDIVPH,
    X86::isVSQRTPH,      X86::isVMINPH,       X86::isVMAXPH,
    X86::isVCMPPH,       X86::isVFMADD132PH,  X86::isVFMADD213PH,
    X86::isVFMADD231PH,  X86::isVFMSUB132PH,  X86::isVFMSUB213PH,
    X86::isVFMSUB231PH,  X86::isVFNMADD132PH, X86::isVFNMADD213PH,
    X86::isVFNMADD231PH, X86::isVFNMSUB132PH, X86::isVFNMSUB213PH,
    X86::isVFNMSUB231PH};
static constexpr Mnemonic DwordOps[] = {
    X86::isVPADDD,       X86::isVPSUBD,       X86::isVPABSD,
    X86::isVPMAXSD,      X86::isVPMAXUD,      X86::isVPMINSD,
    X86::isVPMINUD,      X86::isVPCMPD,       X86::isVPCMPUD,
    X86::isVPCMPEQD,     X86::isVPCMPGTD,     X86::isVPTESTMD,
    X86::isVPTESTNMD,    X86::isVPOPCNTD,     X86::isVPMULLD,
    X86::isVPSLLVD,      X86::isVPSRLVD,      X86::isVPSRAVD,
    X86::isVPANDD,       X86::isVPANDND,      X86::isVPORD,
    X86::isVPXORD,       X86::isVPTERNLOGD,   X86::isVPROLVD,
    X86::isVPRORVD,      X86::isVPLZCNTD,     X86::isVADDPS,
    X86::isVSUBPS,       X86::isVMULPS,       X86::isVDIVPS,
    X86::isVSQRTPS,      X86::isVMINPS,       X86::isVMAXPS,
    X86::isVCMPPS,       X86::isVANDPS,       X86::isVANDNPS,
    X86::isVORPS,        X86::isVXORPS,       X86::isVFMADD132PS,
    X86::isVFMADD213PS,  X86::isVFMADD231PS,  X86::isVFMSUB132PS,
    X86::isVFMSUB213PS,  X86::isVFMSUB231PS,  X86::isVFNMADD132PS,
    X86::isVFNMADD213PS, X86::isVFNMADD231PS, X86::isVFNMSUB132PS,
    X86::isVFNMSUB213PS, X86::isVFNMSUB231PS, X86::isVCVTDQ2PS,
    X86::isVCVTPS2DQ,    X86::isVCVTTPS2DQ};
static constexpr Mnemonic QwordOps[] = {
    X86::isVPADDQ,       X86::isVPSUBQ,       X86::isVPABSQ,
    X86::isVPMAXSQ,      X86::isVPMAXUQ,      X86::isVPMINSQ,
    X86::isVPMINUQ,      X86::isVPCMPQ,       X86::isVPCMPUQ,
    X86::isVPCMPEQQ,     X86::isVPCMPGTQ,     X86::isVPTESTMQ,
    X86::isVPTESTNMQ,    X86::isVPOPCNTQ,     X86::isVPMULLQ,
    X86::isVPSLLVQ,      X86::isVPSRLVQ,      X86::isVPSRAVQ,
    X86::isVPANDQ,       X86::isVPANDNQ,      X86::isVPORQ,
    X86::isVPXORQ,       X86::isVPTERNLOGQ,   X86::isVPROLVQ,
    X86::isVPRORVQ,      X86::isVPLZCNTQ,     X86::isVPMULDQ,
    X86::isVPMULUDQ,     X86::isVADDPD,       X86::isVSUBPD,
    X86::isVMULPD,       X86::isVDIVPD,       X86::isVSQRTPD,
    X86::isVMINPD,       X86::isVMAXPD,       X86::isVCMPPD,
    X86::isVANDPD,       X86::isVANDNPD,      X86::isVORPD,
    X86::isVXORPD,       X86::isVFMADD132PD,  X86::isVFMADD213PD,
    X86::isVFMADD231PD,  X86::isVFMSUB132PD,  X86::isVFMSUB213PD,
    X86::isVFMSUB231PD,  X86::isVFNMADD132PD, X86::isVFNMADD213PD,
    X86::isVFNMADD231PD, X86::isVFNMSUB132PD, X86::isVFNMSUB213PD,
    X86::isVFNMSUB231PD};

/// If \p MI is a masked load, return the instructions with lanes of its size.
static ArrayRef<Mnemonic> getPossibleUsers(const MachineInstr &MI) {
  if (!X86II::isKMasked(MI.getDesc().TSFlags) || !MI.mayLoad())
    return {};
  unsigned Opc = MI.getOpcode();
  if (X86::isVMOVDQU8(Opc))
    return ByteOps;
  if (X86::isVMOVDQU16(Opc))
    return WordOps;
  if (X86::isVMOVDQU32(Opc) || X86::isVMOVDQA32(Opc) || X86::isVMOVUPS(Opc) ||
      X86::isVMOVAPS(Opc))
    return DwordOps;
  if (X86::isVMOVDQU64(Opc) || X86::isVMOVDQA64(Opc) || X86::isVMOVUPD(Opc) ||
      X86::isVMOVAPD(Opc))
    return QwordOps;
  return {};
}

/// Return the register that the write mask of \p MI is a copy of.
static Register getMask(const MachineInstr &MI,
                        const MachineRegisterInfo &MRI) {
  // The mask follows the result, and the operand that is tied to it.
  const MachineOperand &Op = MI.getOperand(MI.getOperand(0).isTied() ? 2 : 1);
  Register Mask = Op.getReg();
  while (MachineInstr *Def =
             Mask.isVirtual() ? MRI.getVRegDef(Mask) : nullptr) {
    if (!Def->isFullCopy() || !Def->getOperand(1).getReg().isVirtual())
      return Mask;
    Mask = Def->getOperand(1).getReg();
  }
  return Register();
}

static auto getAddress(const MachineInstr &Load) {
  return drop_begin(Load.explicit_operands(),
                    Load.getNumExplicitOperands() - X86::AddrNumOperands);
}

/// Return true if \p Load would read the same at \p User.
static bool canMoveTo(const MachineInstr &Load, const MachineInstr &User) {
  if (Load.hasOrderedMemoryRef() || !Load.hasOneMemOperand() ||
      any_of(getAddress(Load), [](const MachineOperand &Op) {
        return Op.isReg() && Op.getReg().isPhysical() &&
               !is_contained({X86::RIP, X86::FS, X86::GS}, Op.getReg().id());
      }))
    return false;
  unsigned NumScanned = 0;
  for (const MachineInstr &MI : instructionsWithoutDebug(
           std::next(Load.getIterator()), Load.getParent()->instr_end())) {
    if (&MI == &User)
      return true;
    if (MI.isLoadFoldBarrier() || MI.isPosition() ||
        (MI.mayLoad() && MI.hasOrderedMemoryRef()) ||
        ++NumScanned == MaxInstrsToScan)
      break;
  }
  return false;
}

/// Return the form of \p MI that takes operand \p OpNo from memory.
static std::optional<unsigned> getMemoryForm(const MachineInstr &MI,
                                             unsigned OpNo) {
  const X86FoldTableEntry *Entry = lookupFoldTable(MI.getOpcode(), OpNo);
  if (!Entry || (Entry->Flags & TB_ALIGN_MASK))
    return std::nullopt;
  return Entry->DstOp;
}

static bool foldIntoUser(MachineInstr &Load, const X86InstrInfo &TII) {
  ArrayRef<Mnemonic> PossibleUsers = getPossibleUsers(Load);
  if (PossibleUsers.empty())
    return false;
  MachineFunction &MF = *Load.getMF();
  MachineRegisterInfo &MRI = MF.getRegInfo();
  Register Loaded = Load.getOperand(0).getReg();
  if (!Loaded.isVirtual() || !MRI.hasOneNonDBGUse(Loaded))
    return false;

  MachineOperand &Use = *MRI.use_nodbg_begin(Loaded);
  MachineInstr &User = *Use.getParent();
  Register Mask = getMask(Load, MRI);
  if (Use.getSubReg() || !X86II::isKMasked(User.getDesc().TSFlags) ||
      none_of(PossibleUsers,
              [&](Mnemonic Is) { return Is(User.getOpcode()); }) ||
      !Mask || getMask(User, MRI) != Mask || !canMoveTo(Load, User))
    return false;

  // The inactive lanes of a passthru are used.
  if (Use.isTied() && X86II::isKMergeMasked(User.getDesc().TSFlags))
    return false;

  // Only the last source can be in memory.
  unsigned OpNo = User.getNumExplicitOperands() - 1;
  if (User.getOperand(OpNo).isImm())
    --OpNo;
  if (!getMemoryForm(User, OpNo))
    return false;
  bool Commuted = false;
  if (unsigned UseNo = Use.getOperandNo(); UseNo != OpNo) {
    if (!TII.findCommutedOpIndices(User, UseNo, OpNo) ||
        !TII.commuteInstruction(User, /*NewMI=*/false, UseNo, OpNo))
      return false;
    Commuted = true;
  }
  std::optional<unsigned> Opcode = getMemoryForm(User, OpNo);
  if (!Opcode)
    return Commuted;

  MachineInstrBuilder New =
      BuildMI(*User.getParent(), User, MIMetadata(User), TII.get(*Opcode));
  for (const MachineOperand &Op : User.explicit_operands()) {
    if (Op.getOperandNo() != OpNo) {
      New.add(Op);
      continue;
    }
    for (const MachineOperand &Part : getAddress(Load)) {
      New.add(Part);
      if (Part.isReg() && Part.getReg().isVirtual())
        MRI.clearKillFlags(Part.getReg());
    }
  }
  New.setMIFlags(User.getFlags());
  // The unknown size keeps the operand from being unfolded into a plain load.
  New.addMemOperand(
      MF.getMachineMemOperand(Load.memoperands().front(), /*Offset=*/0,
                              LocationSize::beforeOrAfterPointer()));

  MF.substituteDebugValuesForInst(User, *New, /*MaxOperand=*/1);
  MRI.markUsesInDebugValueAsUndef(Loaded);
  User.eraseFromParent();
  Load.eraseFromParent();
  ++NumFolded;
  return true;
}

namespace {

struct X86FoldMaskedLoads : MachineFunctionPass {
  static char ID;
  X86FoldMaskedLoads() : MachineFunctionPass(ID) {}

  bool runOnMachineFunction(MachineFunction &MF) override {
    const auto &ST = MF.getSubtarget<X86Subtarget>();
    if (!ST.hasAVX512() || skipFunction(MF.getFunction()))
      return false;
    // A user comes after its load, so go backwards to be able to erase both.
    bool Changed = false;
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : make_early_inc_range(reverse(MBB)))
        Changed |= foldIntoUser(MI, *ST.getInstrInfo());
    return Changed;
  }

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  MachineFunctionProperties getRequiredProperties() const override {
    return MachineFunctionProperties().set(
        MachineFunctionProperties::Property::IsSSA);
  }
};

} // namespace

char X86FoldMaskedLoads::ID = 0;
INITIALIZE_PASS(X86FoldMaskedLoads, DEBUG_TYPE, "X86 Fold Masked Loads", false,
                false)

FunctionPass *llvm::createX86FoldMaskedLoadsPass() {
  return new X86FoldMaskedLoads();
}
