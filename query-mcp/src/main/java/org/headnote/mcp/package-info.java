/** Tools and transports over research. */
@NullMarked
package org.headnote.mcp;

import org.jspecify.annotations.NullMarked;
