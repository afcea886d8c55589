package org.headnote.crawler.sources;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.headnote.crawler.Found;
import org.headnote.crawler.web.Web;

/** A publisher whose documents can be listed. */
public interface Crawled extends Publisher {
    /** A bulk source is fetched only when named to {@code ingest}; later crawls look for new releases of what was chosen then. */
    default boolean isBulk() {
        return false;
    }

    /** Whether {@code --court} means anything here. */
    default boolean hasCourts() {
        return true;
    }

    /** Hands the visit what has appeared since its position. */
    void crawl(Visit visit) throws IOException;

    /** Downloads a document that was offered to a visit. Empty only if the publisher says that it has been withdrawn. */
    default Optional<Found> fetch(Listing listing, Web web) throws IOException {
        throw new UnsupportedOperationException(name() + " offers no listings");
    }

    /** The citation keys and addresses of a listed decision, where this is the court's own site, so that what it withholds is hidden in every source. */
    default Set<String> marks(Listing listing) {
        return Set.of();
    }
}
