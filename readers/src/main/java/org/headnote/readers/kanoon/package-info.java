/** Reads IndiaKanoon's pages and API documents. */
@NullMarked
package org.headnote.readers.kanoon;

import org.jspecify.annotations.NullMarked;
