# A plugin needs the symbols of the tool that loads it, which Windows lacks.
if(NOT WIN32 AND NOT CYGWIN)
  add_llvm_pass_plugin(OffloadProbe OffloadProbe.cpp
    DEPENDS intrinsics_gen
    BUILDTREE_ONLY)
endif()
