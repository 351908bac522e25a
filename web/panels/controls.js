// The controls that are always in sight. Each module starts itself.

import "../scene/legend.js";
import "./capture.js";
import "./dialogs.js";
import "./files.js";
import "./whereabouts.js";
import "./header.js";
import "./keys.js";
import "./timeline.js";
import "./transport.js";
import "./typing.js";
