package org.headnote.cli;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.headnote.mcp.Caller;
import org.headnote.mcp.hosting.LentSettings;

/** How far a caller is trusted with the operator's keys, disk and faults. */
enum Standing {
    OWNER,
    USER,
    STRANGER;

    static Standing of(Caller caller) {
        return caller.isOwner() ? OWNER : caller.user() == null ? STRANGER : USER;
    }

    Function<String, Optional<String>> lent(Function<String, Optional<String>> settings) {
        return switch (this) {
            case OWNER -> settings;
            case USER -> LentSettings.toUsers(settings);
            case STRANGER -> LentSettings.toStrangers(settings);
        };
    }

    /** The owner, who has to mend a fault, sees all of it. */
    <T> T shown(T service, UnaryOperator<T> discreet) {
        return this == OWNER ? service : discreet.apply(service);
    }
}
