// Every npm script starts here.
import { refuseOldNode } from "./node-version.mjs";

refuseOldNode();
import("./tasks.mjs");
