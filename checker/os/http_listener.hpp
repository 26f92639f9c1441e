#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace stress::os {

// An HTTP server on 127.0.0.1 that takes JSON posted by browser extensions and local programs. It refuses
// what a web page can send, bodies past 16 MB, and requests that take more than five seconds to arrive.
class HttpListener {
 public:
  // Port 0 picks a free one.
  explicit HttpListener(std::uint16_t port);
  HttpListener(const HttpListener&) = delete;
  HttpListener& operator=(const HttpListener&) = delete;
  ~HttpListener();

  [[nodiscard]] std::uint16_t port() const;

  // Serves until an interrupt. If `take` throws, the sender gets an error. `refused` hears of every refusal.
  void serve(const std::function<void(const std::string& body)>& take,
             const std::function<void(const std::string& why)>& refused);

 private:
  struct Server;
  std::unique_ptr<Server> server_;
};

}  // namespace stress::os
