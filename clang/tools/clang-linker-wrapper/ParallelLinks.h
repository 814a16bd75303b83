//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Running the links for several devices at once.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_PARALLELLINKS_H
#define LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_PARALLELLINKS_H

#include "clang/Basic/JobScheduler.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace clang {

/// Calls \p Link with each number below \p Count, for as many at once as
/// \p Permits allows, or in turn if that is null. The tools' messages, and the
/// errors that are returned, are in the order of the numbers.
llvm::Error runLinks(JobPermits *Permits, size_t Count,
                     llvm::function_ref<llvm::Error(size_t)> Link);

/// Does the same for each of \p Inputs.
template <typename Range, typename Function>
llvm::Error linkEach(const std::unique_ptr<JobPermits> &Permits, Range &Inputs,
                     Function Link) {
  return runLinks(Permits.get(), Inputs.size(),
                  [&](size_t Index) { return Link(Inputs[Index]); });
}

} // namespace clang

#endif // LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_PARALLELLINKS_H
