/** Web pages for people, rendered on the server from the same answers as the tools give. */
@NullMarked
package org.headnote.mcp.pages;

import org.jspecify.annotations.NullMarked;
