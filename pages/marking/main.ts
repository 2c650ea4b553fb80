import { define } from '../../components/base/define.js';
import { ClassMarking } from './class-marking.js';

define('class-marking', ClassMarking);
