//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Key.h"
#include "clang/Basic/Version.h"
#include "clang/Driver/Driver.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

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
  if (Invocation.getLangOpts().MSVCCompat)
    return "any header may be looked for beside the source";
  if (Invocation.getCodeGenOpts().hasMaybeUnusedDebugInfo())
    return "debug information would lack the headers' unused types";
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

std::string preamble::getEntryName(StringRef WrapperName,
                                   StringRef Directives) {
  return (WrapperName + "-" +
          llvm::toHex(
              llvm::BLAKE3::hash<20>(llvm::arrayRefFromStringRef(Directives))))
      .str();
}

/// These options would notice that the #include lines were skipped, or that
/// their comments were never read.
static bool watchesTheSourcesLines(const DiagnosticOptions &Diagnostics) {
  return !Diagnostics.DiagnosticSerializationFile.empty() ||
         Diagnostics.getFormat() == DiagnosticOptions::SARIF ||
         !Diagnostics.ShowPresumedLoc ||
         llvm::any_of(Diagnostics.Warnings, [](StringRef Name) {
           Name.consume_front("error=");
           return Name == "everything" || Name.starts_with("documentation");
         });
}

/// Bitcode numbers each inline asm by its place among the source locations, and
/// an object must not depend on which entries the cache happens to have.
static bool objectHoldsBitcode(const CompilerInvocation &Invocation) {
  if (Invocation.getCodeGenOpts().FatLTO)
    return true;
  const LangOptions &Language = Invocation.getLangOpts();
  return Invocation.getFrontendOpts().ProgramAction == frontend::EmitBC &&
         (Language.GPURelocatableDeviceCode || !Language.CUDAIsDevice);
}

preamble::LeadingIncludes
preamble::getCacheableIncludes(const CompilerInvocation &Invocation) {
  StringRef Path = Invocation.getFrontendOpts().Inputs[0].getFile();
  if (watchesTheSourcesLines(Invocation.getDiagnosticOpts()) ||
      objectHoldsBitcode(Invocation) || Path == "-" ||
      !llvm::sys::fs::is_regular_file(Path))
    return {};
  auto Source = llvm::MemoryBuffer::getFile(Path);
  if (!Source)
    return {};

  // The user's own headers change too often to be worth precompiling.
  SmallVector<StringRef> Own, System;
  for (const auto &Dir : Invocation.getHeaderSearchOpts().UserEntries)
    (Dir.Group == frontend::Angled ? Own : System).push_back(Dir.Path);
  return findLeadingIncludes((*Source)->getBuffer(), [&](StringRef Header) {
    return llvm::none_of(Own, [&](StringRef Dir) {
      return llvm::sys::fs::exists(Dir + "/" + Header) &&
             llvm::none_of(System, [&](StringRef Other) {
               return llvm::sys::fs::equivalent(Dir, Other);
             });
    });
  });
}
