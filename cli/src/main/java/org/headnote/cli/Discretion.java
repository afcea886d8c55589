package org.headnote.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.reflect.Reflection;
import java.lang.reflect.InvocationTargetException;
import java.util.function.Supplier;
import org.headnote.corpus.Engine;
import org.headnote.schemas.Causes;
import org.headnote.store.Records;
import org.headnote.store.Unavailable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a fault's particulars, such as a path or an internal address, for the operator's log, and tells a caller only what failed. */
final class Discretion {
    private static final Logger LOG = LoggerFactory.getLogger(Discretion.class);
    private static final String INDEX = "the index";
    private static final String RECORDS = "the server's records";

    private Discretion() {}

    static Engine of(Engine engine) {
        return guarded(Engine.class, engine, INDEX);
    }

    /** For what is read from the store, which the first call also opens. */
    static <T> Supplier<T> ofStored(Supplier<T> stored) {
        return () -> told(RECORDS, stored);
    }

    static Supplier<Records> ofRecords(Supplier<Records> records) {
        return () -> guarded(Records.class, told(RECORDS, records), RECORDS);
    }

    /** It stands below research, which puts some faults into an answer's notes and so past any later filter. */
    private static <T> T guarded(Class<T> type, T target, String subject) {
        return Reflection.newProxy(type, (_, method, arguments) -> {
            try {
                Object result = method.invoke(target, arguments);
                return result instanceof Engine.View view ? guarded(Engine.View.class, view, subject) : result;
            } catch (InvocationTargetException e) {
                throw e.getCause() instanceof RuntimeException fault
                        ? plain(subject, fault)
                        : requireNonNull(e.getCause());
            }
        });
    }

    private static <T> T told(String subject, Supplier<T> work) {
        try {
            return work.get();
        } catch (RuntimeException fault) {
            throw plain(subject, fault);
        }
    }

    private static RuntimeException plain(String subject, RuntimeException fault) {
        // These are in Headnote's own words, and say what the caller can do.
        if (fault instanceof IllegalArgumentException || (fault instanceof Unavailable && fault.getCause() == null)) {
            return fault;
        }
        // Any other message could quote a query or a record.
        LOG.warn(
                "A caller was told that {} failed: {}",
                subject,
                fault instanceof Unavailable
                        ? Causes.of(fault)
                        : fault.getClass().getName());
        return new Unavailable(subject + " cannot be read just now, and the server has logged why");
    }
}
