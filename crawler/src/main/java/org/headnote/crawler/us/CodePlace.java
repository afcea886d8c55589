package org.headnote.crawler.us;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Provision;
import org.headnote.citations.Unit;
import org.headnote.crawler.sources.Wanted;
import org.headnote.readers.legislation.Rubric;

/** A section of a federal code, or a part of one. */
record CodePlace(String title, Unit unit, String number) {
    /** Empty unless what is wanted is in this code, such as "C.F.R.". */
    static Optional<CodePlace> of(Wanted wanted, String code) {
        if (!(wanted instanceof Wanted.Law law) || law.provision().levels().isEmpty()) {
            return Optional.empty();
        }
        Matcher title = Pattern.compile("(\\d{1,2}) " + Pattern.quote(code))
                .matcher(law.provision().enactment().title());
        Provision.Level level = law.provision().levels().getLast();
        String number = Rubric.hyphenated(level.number());
        return title.matches() && number.matches("\\w[\\w.()-]*")
                ? Optional.of(
                        new CodePlace(title.group(1), level.unit().isOperative() ? Unit.SECTION : level.unit(), number))
                : Optional.empty();
    }
}
