package org.headnote.crawler.sources;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.headnote.crawler.Found;
import org.headnote.crawler.web.Web;
import org.jspecify.annotations.Nullable;

/** A publisher that can be asked for one thing while someone waits. */
public interface Asked extends Publisher {
    /** A document that the publisher has, though it was not fetched. */
    record Lead(
            String title,
            List<String> citations,
            @Nullable String court,
            @Nullable String date,
            String url,
            @Nullable String snippet) {}

    /** Both lists are empty only if the publisher answered properly, and has nothing. */
    record Offer(List<Found> documents, List<Lead> leads) {
        public static final Offer NOTHING = new Offer(List.of(), List.of());

        public static Offer of(Optional<Found> document) {
            return new Offer(document.stream().toList(), List.of());
        }
    }

    /** Whether it could have what is wanted. It makes no request. */
    boolean covers(Wanted wanted);

    Offer ask(Wanted wanted, Web web) throws IOException;

    /** Where a person could look for it, whether or not this source is on. */
    default Optional<String> link(Wanted wanted) {
        return Optional.empty();
    }

    /** What comes under a personal subscription is never stored, since others may query the index. */
    default boolean isPersonal() {
        return false;
    }
}
