package org.headnote.crawler.crawl;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.headnote.crawler.Intake;
import org.headnote.schemas.Json;
import org.headnote.store.Removals;

/** Works out what a run withdraws and restores. A fault at the publisher can look like a mass withdrawal, so that waits for the operator. */
public final class Withdrawing {
    private static final String ROLL = "roll-v1";
    private static final int NAMES_TO_A_RECORD = 10_000;
    private static final int MOST_PERCENT = 1;

    record Chunk(List<String> names, boolean last) {}

    private final Logbook logbook;
    private final Removals removals;
    private final Set<String> hidden;
    /** Kept with the logbook before any position moves past the news of them. */
    private final Set<String> gone;

    private final Map<String, Set<String>> restrictions = new HashMap<>();

    private boolean changed;
    private int restricted;

    public Withdrawing(Logbook logbook) {
        this.logbook = logbook;
        removals = new Removals(logbook.records());
        hidden = new HashSet<>(removals.current().withdrawn());
        gone = new TreeSet<>(logbook.read().unconfirmed());
    }

    void withdrawn(Collection<String> names) {
        Iterables.partition(names, 1000)
                .forEach(some -> changed |= gone.addAll(Sets.difference(Intake.held(logbook.records(), some), hidden)));
    }

    /** A court's restriction never waits for the operator. */
    void restricted(String name, Set<String> marks) {
        changed |= gone.remove(name);
        if (hidden.add(name) || !marks.equals(removals.current().restricted().get(name))) {
            restrictions.put(name, marks);
        }
    }

    boolean isWithdrawn(String name) {
        return hidden.contains(name) || gone.contains(name);
    }

    void present(String name) {
        changed |= gone.remove(name);
        if (hidden.remove(name)) {
            save();
            removals.republish(Set.of(name));
        }
    }

    void listedInFull(Set<String> names) {
        List.copyOf(Sets.intersection(Sets.union(hidden, gone), names)).forEach(this::present);
        for (int i = 0; ; i++) {
            Chunk chunk = logbook.records()
                    .find(ROLL, logbook.source() + "#" + i, Chunk.class)
                    .orElse(new Chunk(List.of(), true));

            withdrawn(
                    chunk.names().stream().filter(name -> !names.contains(name)).toList());
            if (chunk.last()) {
                break;
            }
        }
        save();
        List<List<String>> chunks = Lists.partition(List.copyOf(new TreeSet<>(names)), NAMES_TO_A_RECORD);
        for (int i = 0; i < chunks.size(); i++) {
            logbook.records()
                    .put(
                            ROLL,
                            logbook.source() + "#" + i,
                            Json.MAPPER.writeValueAsString(new Chunk(chunks.get(i), i + 1 == chunks.size())));
        }
    }

    void save() {
        if (!restrictions.isEmpty()) {
            removals.restrict(restrictions);
            restricted += restrictions.size();
            restrictions.clear();
        }
        if (changed) {
            logbook.awaitConfirmation(gone);
        }
        changed = false;
    }

    /** How many wait to be hidden. */
    public int waiting() {
        return gone.size();
    }

    /** Hides what is gone, unless it is too many and is not {@code confirmed}. Returns how many the run has hidden. */
    public int apply(boolean confirmed) {
        int count = gone.size();
        boolean few = 100L * count <= MOST_PERCENT * logbook.read().documents();
        if (count == 0 || !(confirmed || few)) {
            save();
            return restricted;
        }
        removals.withdraw(gone);
        dismiss();
        return restricted + count;
    }

    /** Keeps in view whatever was waiting. */
    public void dismiss() {
        gone.clear();
        logbook.awaitConfirmation(gone);
    }
}
