#include "compile/precompiled_header.hpp"

#include "compile/lexer.hpp"

namespace stress {

PrecompiledHeader::PrecompiledHeader(NativeCompiler compiler) : compiler_(std::move(compiler)) {
  const std::string command = shell_join(compiler_.command());
  key_.add("precompiled by", compiler_.tool().identity).add("command", command);
  // A relative include folder may hold another bits/stdc++.h.
  if (contains(command, " -I") || contains(command, " -i")) key_.add("folder", fs::current_path().string());
}

bool PrecompiledHeader::suits(std::string_view source) {
  for (const Token& token : tokenize(source)) {
    if (token.kind == Token::Kind::comment && !trim(token.text).ends_with('\\')) continue;
    std::string line(token.text);
    std::erase_if(line, is_space);
    return line.starts_with("#include<bits/stdc++.h>");
  }
  return false;
}

void PrecompiledHeader::build() const {
  cache::obtain(key_, [&](const Path& folder) {
    const Path header = folder / kName;
    os::write_file(header, "#include <bits/stdc++.h>\n");
    std::vector<Path> inputs = compiler_.translate(header, header.string() + ".gch", {"-x", "c++-header"});
    std::erase(inputs, header);
    return inputs;
  });
}

}  // namespace stress
