// The server's side of protocol.hpp.
"use strict";
const { readSync, writeSync } = require("fs");

const REQUEST_FD = 100;
const REPLY_FD = 101;
const UNSUPPORTED = -1;
const WHOLE_FILE = -1;

const request = Buffer.alloc(4096);
const fields = new BigInt64Array(4);
const toBigInt = BigInt;
const exit = process.reallyExit.bind(process);

function send(waitStatus, cpuMicroseconds, peakKilobytes, outputLength) {
  fields[0] = toBigInt(waitStatus);
  fields[1] = toBigInt(cpuMicroseconds);
  fields[2] = toBigInt(peakKilobytes);
  fields[3] = toBigInt(outputLength);
  writeSync(REPLY_FD, fields);
}

exports.ready = () => send(0, 0, 0, 0);

exports.reply = (exitCode, cpuMicroseconds, peakKilobytes) =>
  send((exitCode & 0xff) << 8, cpuMicroseconds, peakKilobytes, WHOLE_FILE);

// Waits for a case, and returns its arguments.
exports.receive = () => {
  const size = readSync(REQUEST_FD, request);
  if (size === 0) exit(0);
  return request.toString("utf8", 4, size).split("\0").slice(0, -1);
};

// Leaves the program to fresh processes.
exports.giveUp = () => {
  try {
    send(UNSUPPORTED, 0, 0, 0);
  } finally {
    exit(1);
  }
};
