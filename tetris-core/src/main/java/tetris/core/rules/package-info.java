/**
 * Games as data. {@link tetris.core.rules.Rules} is a few small records, each of which refuses a bad value with a
 * message that names its key in a rule file.
 *
 * <p>Read these records freely, but make them only through {@code Rules}: their constructors grow with each new key.
 * Times are in {@linkplain tetris.core.rules.TickRate ticks}. A time or a count is from 0 to 1,000,000 unless its
 * record says otherwise.
 */
package tetris.core.rules;
