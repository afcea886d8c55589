/** The index in Elasticsearch. */
@NullMarked
package org.headnote.corpus.elastic;

import org.jspecify.annotations.NullMarked;
