#include "runtime/batch_run.hpp"

#include <sys/uio.h>
#include <unistd.h>

#include <cerrno>

#include "runtime/copy_bytes.hpp"
#include "runtime/map_apart.hpp"
#include "runtime/tape.hpp"

namespace stress::runtime {

using protocol::Batch;

[[gnu::weak]] extern Tape* tape;  // only a generator has it

void BatchRun::attach() {
  batch_ = static_cast<Batch*>(map_apart(Region::batch, sizeof(Batch), MAP_SHARED, Batch::kFd));
  for (int fd = 0; fd <= 1; ++fd) sys(SYS_fstat, fd, &files_[fd]);
}

bool BatchRun::begin(Request& request) {
  if (has_stopped_ || batch_ == nullptr || batch_->done >= batch_->count) return has_stopped_ = false;
  Batch::Entry& entry = batch_->entries[batch_->done];
  if (entry.tape.size > 0) {
    if (&tape == nullptr || tape == nullptr) return false;
    copy_bytes(tape, batch_->bytes + entry.tape.start, entry.tape.size);
  }
  copy_bytes(+request.arguments, batch_->bytes + entry.arguments.start, entry.arguments.size);
  entry.output = {batch_->used, 0};
  entry_ = &entry;
  offset_ = 0;
  is_closed_[0] = is_closed_[1] = false;
  return true;
}

void BatchRun::end(const protocol::Reply& reply) {
  const std::uint64_t tape_size = entry_->tape.size > 0 ? tape->bytes_in_use() : 0;
  if (reply.wait_status == protocol::kUnsupported || tape_size > Batch::kCapacity - batch_->used) {
    has_stopped_ = true;
  } else {
    if (tape_size > 0) copy_bytes(batch_->bytes + batch_->used, tape, tape_size);
    entry_->tape = {batch_->used, static_cast<std::uint32_t>(tape_size)};
    entry_->reply = reply;
    batch_->used += entry_->tape.size;
    __atomic_store_n(&batch_->done, batch_->done + 1, __ATOMIC_RELEASE);
  }
  entry_ = nullptr;
}

long BatchRun::answer(long call, long fd, long second, long third) {
  if (is_closed_[fd]) return -EBADF;
  if (call == SYS_read && fd == 0) return read(second, third);
  if (call == SYS_lseek && fd == 0) return seek(second, third);
  if (call == SYS_write && fd == 1) return write(second, third);
  if (call == SYS_writev && fd == 1) {
    long total = 0;
    for (long i = 0; i < third; ++i) {
      const iovec& part = reinterpret_cast<const iovec*>(second)[i];
      const long written = write(reinterpret_cast<long>(part.iov_base), part.iov_len);
      if (written == kRefused) return kRefused;
      total += written;
    }
    return total;
  }
  if (call != SYS_fstat) return kRefused;
  files_[fd].st_size = (fd == 0 ? entry_->input : entry_->output).size;
  copy_bytes(second, &files_[fd], sizeof files_[fd]);
  return 0;
}

void BatchRun::note_closed(long fd) {
  if (fd == 0 || fd == 1) is_closed_[fd] = true;
}

long BatchRun::read(long buffer, unsigned long size) {
  const long left = entry_->input.size - offset_;
  if (left <= 0) return 0;
  const long taken = size < static_cast<unsigned long>(left) ? static_cast<long>(size) : left;
  copy_bytes(buffer, batch_->bytes + entry_->input.start + offset_, taken);
  offset_ += taken;
  return taken;
}

long BatchRun::write(long buffer, unsigned long size) {
  if (size > Batch::kCapacity - batch_->used) return kRefused;
  copy_bytes(batch_->bytes + batch_->used, buffer, size);
  batch_->used += size;
  entry_->output.size += size;
  return static_cast<long>(size);
}

long BatchRun::seek(long offset, long whence) {
  if (whence != SEEK_SET && whence != SEEK_CUR && whence != SEEK_END) return kRefused;
  const long from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? offset_ : entry_->input.size;
  return offset < -from || offset > Batch::kCapacity ? kRefused : offset_ = from + offset;
}

}  // namespace stress::runtime
