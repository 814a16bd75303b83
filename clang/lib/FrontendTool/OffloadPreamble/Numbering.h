//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Noticing headers whose unnamed types a precompiled header would rename.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_NUMBERING_H
#define LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_NUMBERING_H

namespace clang {
class ASTContext;
class Decl;
} // namespace clang

namespace clang::preamble {

/// Returns whether \p D is a member that the compiler defines when it is
/// needed. The parser does not hand those to code generation, and so does not
/// have them named, but the reader of a precompiled header does.
bool isDefinedOnDemand(const Decl &D);

/// Returns whether the headers just parsed into \p Context have advanced a
/// counter that also numbers the source's own lambdas or unnamed types.
///
/// Such types are told apart in symbol names only by those numbers. After a
/// precompiled header they would start again, or be given out in another order,
/// and a call or a kernel launch would reach the wrong function.
bool sharesNumbersWithSource(ASTContext &Context);

} // namespace clang::preamble

#endif // LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_NUMBERING_H
