/**
 * Games as data. {@link tetris.core.rules.Rules} is a few small records, each of which refuses a bad value with a
 * message that names its key in a rule file.
 */
package tetris.core.rules;
