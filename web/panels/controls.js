// The controls that are always in sight. Each module starts itself.

import "./dialogs.js";
import "./files.js";
import "./header.js";
import "./keys.js";
import "../scene/legend.js";
import "./timeline.js";
import "./transport.js";
