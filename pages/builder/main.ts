import '../../components/gridplay.js';
import { define } from '../../components/shared/define.js';
import { EmbedBuilder } from './embed-builder.js';

define('embed-builder', EmbedBuilder);
