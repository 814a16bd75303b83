# Read by cpack once for each format. The .deb gets a directory of its own, so
# that it shares no file with the distro's clang.
if(CPACK_GENERATOR STREQUAL DEB)
  set(CPACK_PACKAGING_INSTALL_PREFIX /opt/${CPACK_PACKAGE_NAME})
endif()
