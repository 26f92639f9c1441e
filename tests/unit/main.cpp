#include <gtest/gtest.h>

#include "os/keeper.hpp"

int main(int argc, char** argv) {
  stress::os::keeper::serve_if_asked(argc, argv);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
