/** Finds a document's paragraphs, pages, opinions and citations. */
@NullMarked
package org.headnote.indexer.enrich;

import org.jspecify.annotations.NullMarked;
