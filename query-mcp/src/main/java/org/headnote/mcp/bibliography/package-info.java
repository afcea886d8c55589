/** The tools that keep a user's bibliography and saved answers. */
@NullMarked
package org.headnote.mcp.bibliography;

import org.jspecify.annotations.NullMarked;
