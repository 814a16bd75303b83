//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PreambleKey.h"
#include "clang/Basic/Version.h"
#include "clang/Driver/Driver.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/FileSystem.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

/// These differ from file to file, and cannot affect how a header is parsed.
/// Every other option is part of the key.
static constexpr unsigned PerFileOptions[] = {
    options::OPT_INPUT,
    options::OPT_MP,
    options::OPT_MT,
    options::OPT_cuid_EQ,
    options::OPT_dependency_file,
    options::OPT_diagnostic_serialized_file,
    options::OPT_dumpdir,
    options::OPT_fcolor_diagnostics,
    options::OPT_fcoverage_compilation_dir_EQ,
    options::OPT_fcuda_include_gpubinary,
    options::OPT_fdebug_compilation_dir_EQ,
    options::OPT_fembed_offload_object_EQ,
    options::OPT_fmessage_length_EQ,
    options::OPT_ftime_trace_EQ,
    options::OPT_main_file_name,
    options::OPT_o,
    options::OPT_opt_record_file,
    options::OPT_split_dwarf_file,
    options::OPT_split_dwarf_output,
    options::OPT_stack_usage_file,
    options::OPT_sys_header_deps,
    options::OPT_v};

/// These load code of their own, or watch the headers being read, or emit what
/// a precompiled header leaves unread until it is used.
static constexpr unsigned UncacheableOptions[] = {
    options::OPT_H,
    options::OPT_show_includes,
    options::OPT_add_plugin,
    options::OPT_chain_include,
    options::OPT_debug_info_macro,
    options::OPT_dependency_dot,
    options::OPT_fcoverage_mapping,
    options::OPT_femit_all_decls,
    options::OPT_fkeep_persistent_storage_variables,
    options::OPT_fkeep_static_consts,
    options::OPT_fmodule_file,
    options::OPT_fmodule_map_file,
    options::OPT_fmodule_output_EQ,
    options::OPT_fmodules,
    options::OPT_fopenmp,
    options::OPT_fpch_codegen,
    options::OPT_fpch_debuginfo,
    options::OPT_fpch_instantiate_templates,
    options::OPT_fprebuilt_module_path,
    options::OPT_header_include_file,
    options::OPT_imacros,
    options::OPT_include_pch,
    options::OPT_ivfsoverlay,
    options::OPT_load,
    options::OPT_module_dependency_dir,
    options::OPT_remap_file,
    options::OPT_verify,
    options::OPT_verify_EQ,
    options::OPT_vfsoverlay};

static StringRef findObstacle(const CompilerInvocation &Invocation) {
  const FrontendOptions &Frontend = Invocation.getFrontendOpts();
  if (!llvm::is_contained({frontend::EmitAssembly, frontend::EmitBC,
                           frontend::EmitLLVM, frontend::EmitObj,
                           frontend::ParseSyntaxOnly},
                          Frontend.ProgramAction) ||
      Frontend.Inputs.size() != 1 || Frontend.Inputs[0].isPreprocessed())
    return "this step does not compile a source file";
  if (Invocation.getPreprocessorOpts().Includes.size() != 1)
    return "another header is included from the command line";
  // Each using-declaration that is parsed becomes an imported entity, and
  // <cmath> has hundreds. Those in a precompiled header are never parsed.
  if (Invocation.getCodeGenOpts().hasReducedDebugInfo())
    return "debug information would lack the headers' using-declarations";
  if (llvm::is_contained(Invocation.getDiagnosticOpts().Warnings,
                         "system-headers"))
    return "warnings in system headers are on";
  return "";
}

Expected<std::string>
preamble::getEntryName(const CompilerInvocation &Invocation,
                       ArrayRef<const char *> Argv, StringRef Executable) {
  if (StringRef Obstacle = findObstacle(Invocation); !Obstacle.empty())
    return llvm::createStringError(Obstacle);

  llvm::BLAKE3 Hasher;
  auto Add = [&](const Twine &Word) { Hasher.update(Word.str() + '\0'); };

  llvm::sys::fs::file_status Compiler;
  if (std::error_code EC = llvm::sys::fs::status(Executable, Compiler))
    return llvm::createFileError(Executable, EC);
  Add(getClangFullVersion());
  Add(Executable);
  Add(Twine(Compiler.getSize()));
  Add(Twine(Compiler.getLastModificationTime().time_since_epoch().count()));

  unsigned MissingIndex = 0, MissingCount = 0;
  for (const Arg *A : getDriverOptTable().ParseArgs(
           Argv, MissingIndex, MissingCount,
           llvm::opt::Visibility(options::CC1Option))) {
    if (llvm::is_contained(UncacheableOptions, A->getOption().getID()))
      return llvm::createStringError("'" + A->getSpelling() + "' is in use");
    if (llvm::is_contained(PerFileOptions, A->getOption().getID()))
      continue;
    Add(A->getSpelling());
    Add(Twine(A->getNumValues()));
    for (const char *Value : A->getValues())
      Add(Value);
  }
  // pruneCache touches only files with this prefix.
  return "llvmcache-" + llvm::toHex(Hasher.final<20>());
}
