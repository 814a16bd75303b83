//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What headers emit by themselves, whether or not a source uses it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_EMISSION_H
#define LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_EMISSION_H

#include "clang/AST/ASTConsumer.h"
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace clang::preamble {

/// Returns a consumer that sets \p IDs to the declarations of a loaded header
/// that code generation acts on at once, in source order.
std::unique_ptr<ASTConsumer> createReplayFinder(CompilerInstance &Clang,
                                                std::vector<uint64_t> &IDs);

/// Returns a consumer that generates IR, and sets \p Code to its text.
std::unique_ptr<ASTConsumer> createCodeRecorder(CompilerInstance &Clang,
                                                std::string &Code);

} // namespace clang::preamble

#endif // LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_EMISSION_H
