package org.headnote.store;

import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/** Originals that their publishers have taken back. They are hidden but kept, so that this can be undone. */
public final class Withdrawals {
    private static final String KIND = "withdrawals";
    private static final String KEY = "all";

    record Listed(TreeSet<String> originals) {}

    private final Records records;

    public Withdrawals(Records records) {
        this.records = records;
    }

    public Set<String> current() {
        return records.find(KIND, KEY, Listed.class).map(Listed::originals).orElseGet(TreeSet::new);
    }

    public void change(Collection<String> hidden, Collection<String> restored) {
        records.update(KIND, KEY, Listed.class, held -> {
            TreeSet<String> originals = held.map(Listed::originals).orElseGet(TreeSet::new);
            originals.addAll(hidden);
            restored.forEach(originals::remove);
            return new Listed(originals);
        });
    }
}
