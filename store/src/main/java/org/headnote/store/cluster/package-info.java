/** The user's data in Kafka and Elasticsearch, and the connections to them. */
@NullMarked
package org.headnote.store.cluster;

import org.jspecify.annotations.NullMarked;
