package org.headnote.mcp.hosting;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Publisher;
import org.headnote.crawler.sources.Publishers;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Terms;

/** The operator's settings as someone else may use them: without what is personal and, for a stranger, without any key or permission. */
public final class LentSettings implements Function<String, Optional<String>> {
    private static final Pattern SHEET = Pattern.compile(".*(?:GOOGLE|SHEET|ANSWERS).*");

    private final Function<String, Optional<String>> settings;
    private final Predicate<Publisher> lent;

    private LentSettings(Function<String, Optional<String>> settings, Predicate<Publisher> lent) {
        this.settings = settings;
        this.lent = lent;
    }

    public static LentSettings toUsers(Function<String, Optional<String>> settings) {
        return new LentSettings(settings, publisher -> !(publisher instanceof Asked asked && asked.isPersonal()));
    }

    public static LentSettings toStrangers(Function<String, Optional<String>> settings) {
        return new LentSettings(toUsers(settings), publisher -> publisher.site().access() instanceof Site.Access.Open);
    }

    @Override
    public Optional<String> apply(String name) {
        if (name.equals("HEADNOTE_SOURCES")) {
            return Optional.of(Publishers.ALL.stream()
                    .filter(lent)
                    .filter(this::isChosen)
                    .map(Publisher::name)
                    .collect(joining(",")));
        }
        return SHEET.matcher(name).matches() ? Optional.empty() : settings.apply(name);
    }

    /** One that lacks only a key stays in the list, so that this is the reason given for its being off. */
    private boolean isChosen(Publisher publisher) {
        return new Terms(publisher.site().needing(new Site.Access.Open()), settings)
                .whyOff()
                .isEmpty();
    }
}
