/** Decides who may use a server over HTTP, and how much. */
@NullMarked
package org.headnote.mcp.hosting;

import org.jspecify.annotations.NullMarked;
