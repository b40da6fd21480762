#!/usr/bin/env node
// This becomes dist/signalbox.js. An old Node cannot even parse the program, so the check stands in front of it.
import { refuseOldNode } from "./node-version.mjs";

refuseOldNode();
// A command that ends without setting its status has failed.
process.exitCode = 1;
import("./main.js");
