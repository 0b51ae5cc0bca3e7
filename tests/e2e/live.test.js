// `cargo live`. Its tests share one starter, so they are run from one file, and take turns.

import "./live/saves.js";
import "./live/mistakes.js";
import "./live/any-mistake.js";
import "./live/server.js";
import "./live/steps.js";
