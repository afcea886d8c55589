/** The two tools that ChatGPT's deep research calls. */
@NullMarked
package org.headnote.mcp.chatgpt;

import org.jspecify.annotations.NullMarked;
