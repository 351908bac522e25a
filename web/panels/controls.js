// The controls that are always in sight. Each module starts itself.

import "../scene/legend.js";
import "./capture.js";
import "./dialogs.js";
import "./files.js";
import "./header.js";
import "./keys.js";
import "./numbers.js";
import "./timeline.js";
import "./transport.js";
import "./typing.js";
import "./place.js";
