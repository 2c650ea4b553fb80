import { define } from '../../components/base/define.js';
import '../../components/gridplay.js';
import { EmbedBuilder } from './embed-builder.js';

define('embed-builder', EmbedBuilder);
