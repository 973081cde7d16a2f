<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Telefon gidonun üstünde titriyor</Text><BeginOffset>12</BeginOffset><EndOffset>44</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat on biri kırk geçiyor ve Baran'ın günlük primi hak etmek için bir teslimat daha yapması gerekiyor</Text><BeginOffset>46</BeginOffset><EndOffset>147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>72</BeginOffset><EndOffset>74</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat on biri kırk geçiyor</Text><BeginOffset>46</BeginOffset><EndOffset>71</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baran'ın günlük primi hak etmek için bir teslimat daha yapması gerekiyor</Text><BeginOffset>75</BeginOffset><EndOffset>147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>107</BeginOffset><EndOffset>111</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir teslimat daha yapması gerekiyor</Text><BeginOffset>112</BeginOffset><EndOffset>147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve Baran'ın günlük primi hak etmek</Text><BeginOffset>72</BeginOffset><EndOffset>106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve Baran'ın günlük primi hak etmek için bir teslimat daha yapması gerekiyor</Text><BeginOffset>72</BeginOffset><EndOffset>147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekrandaki adres Fikirtepe'de, yıkılan mahallenin yerine dikilen kulelerin arasında bir yeri gösteriyor</Text><BeginOffset>149</BeginOffset><EndOffset>251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ekrandaki adres Fikirtepe'de, yıkılan mahallenin yerine dikilen kulelerin arasında bir yeri gösteriyor</Text><BeginOffset>149</BeginOffset><EndOffset>251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sipariş tek bir mercimek çorbası</Text><BeginOffset>253</BeginOffset><EndOffset>285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sipariş tek bir mercimek çorbası</Text><BeginOffset>253</BeginOffset><EndOffset>285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenini dişiyle çekip ıslak parmağıyla kabul düğmesine basıyor</Text><BeginOffset>287</BeginOffset><EndOffset>352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çekip</Text><BeginOffset>306</BeginOffset><EndOffset>311</EndOffset></Span></Conn>
    <Arg1><Span><Text>ıslak parmağıyla kabul düğmesine basıyor</Text><BeginOffset>312</BeginOffset><EndOffset>352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenini dişiyle çekip</Text><BeginOffset>287</BeginOffset><EndOffset>311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eldivenini dişiyle çekip ıslak parmağıyla kabul düğmesine basıyor</Text><BeginOffset>287</BeginOffset><EndOffset>352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On üç saattir selenin üstünde, dizlerinden aşağısını ikindiden beri hissetmiyor</Text><BeginOffset>354</BeginOffset><EndOffset>433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>On üç saattir selenin üstünde</Text><BeginOffset>354</BeginOffset><EndOffset>383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dizlerinden aşağısını ikindiden beri hissetmiyor</Text><BeginOffset>385</BeginOffset><EndOffset>433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Eldivenini dişiyle çekip ıslak parmağıyla kabul düğmesine basıyor. On üç saattir selenin üstünde, dizlerinden aşağısını ikindiden beri hissetmiyor</Text><BeginOffset>287</BeginOffset><EndOffset>433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çorbacı paketi tezgâhın üstünden uzatırken adrese bakıp gülüyor</Text><BeginOffset>435</BeginOffset><EndOffset>498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uzatırken</Text><BeginOffset>468</BeginOffset><EndOffset>477</EndOffset></Span></Conn>
    <Arg1><Span><Text>adrese bakıp gülüyor</Text><BeginOffset>478</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çorbacı paketi tezgâhın üstünden uzatırken</Text><BeginOffset>435</BeginOffset><EndOffset>477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bakıp</Text><BeginOffset>485</BeginOffset><EndOffset>490</EndOffset></Span></Conn>
    <Arg1><Span><Text>gülüyor</Text><BeginOffset>491</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adrese bakıp</Text><BeginOffset>478</BeginOffset><EndOffset>490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çorbacı paketi tezgâhın üstünden uzatırken adrese bakıp gülüyor</Text><BeginOffset>435</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yine o teyze," diyor</Text><BeginOffset>501</BeginOffset><EndOffset>521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yine o teyze," diyor</Text><BeginOffset>501</BeginOffset><EndOffset>521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her gece bu saatte ister</Text><BeginOffset>524</BeginOffset><EndOffset>548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her gece bu saatte ister</Text><BeginOffset>524</BeginOffset><EndOffset>548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acelen varsa kapıdan ver, kaç</Text><BeginOffset>550</BeginOffset><EndOffset>579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>557</BeginOffset><EndOffset>562</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapıdan ver, kaç</Text><BeginOffset>563</BeginOffset><EndOffset>579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acelen varsa</Text><BeginOffset>550</BeginOffset><EndOffset>562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Acelen varsa kapıdan ver, kaç</Text><BeginOffset>550</BeginOffset><EndOffset>579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baran'ın acelesi var elbette</Text><BeginOffset>582</BeginOffset><EndOffset>610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Baran'ın acelesi var elbette</Text><BeginOffset>582</BeginOffset><EndOffset>610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uygulama ona on iki dakika tanımış, üstelik bunun üçü şimdiden gitmiş</Text><BeginOffset>612</BeginOffset><EndOffset>681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>üstelik</Text><BeginOffset>648</BeginOffset><EndOffset>655</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uygulama ona on iki dakika tanımış</Text><BeginOffset>612</BeginOffset><EndOffset>646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun üçü şimdiden gitmiş</Text><BeginOffset>656</BeginOffset><EndOffset>681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Uygulama ona on iki dakika tanımış, üstelik bunun üçü şimdiden gitmiş</Text><BeginOffset>612</BeginOffset><EndOffset>681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gecikirse puanı düşecek, puanı düşünce de yarın iyi siparişler başkalarına gidecek</Text><BeginOffset>683</BeginOffset><EndOffset>765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Gecikirse</Text><BeginOffset>683</BeginOffset><EndOffset>692</EndOffset></Span></Conn>
    <Arg1><Span><Text>puanı düşecek</Text><BeginOffset>693</BeginOffset><EndOffset>706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gecikirse</Text><BeginOffset>683</BeginOffset><EndOffset>692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Gecikirse puanı düşecek</Text><BeginOffset>683</BeginOffset><EndOffset>706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>puanı düşünce de yarın iyi siparişler başkalarına gidecek</Text><BeginOffset>708</BeginOffset><EndOffset>765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>düşünce de</Text><BeginOffset>714</BeginOffset><EndOffset>724</EndOffset></Span></Conn>
    <Arg1><Span><Text>yarın iyi siparişler başkalarına gidecek</Text><BeginOffset>725</BeginOffset><EndOffset>765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>puanı düşünce</Text><BeginOffset>708</BeginOffset><EndOffset>721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Gecikirse puanı düşecek, puanı düşünce de yarın iyi siparişler başkalarına gidecek</Text><BeginOffset>683</BeginOffset><EndOffset>765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaskının camını indiriyor ve iki otobüsün arasındaki bir omuzluk boşluğa dalıyor</Text><BeginOffset>767</BeginOffset><EndOffset>847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>793</BeginOffset><EndOffset>795</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kaskının camını indiriyor</Text><BeginOffset>767</BeginOffset><EndOffset>792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki otobüsün arasındaki bir omuzluk boşluğa dalıyor</Text><BeginOffset>796</BeginOffset><EndOffset>847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kaskının camını indiriyor ve iki otobüsün arasındaki bir omuzluk boşluğa dalıyor</Text><BeginOffset>767</BeginOffset><EndOffset>847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haritadaki mavi çizgi onu artık var olmayan sokaklardan geçirmeye çalışıyor</Text><BeginOffset>849</BeginOffset><EndOffset>924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Haritadaki mavi çizgi onu artık var olmayan sokaklardan geçirmeye çalışıyor</Text><BeginOffset>849</BeginOffset><EndOffset>924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağa dön dediği yerde bir şantiye duvarı, düz git dediği yerde içi yağmur suyuyla dolmuş dev bir temel çukuru var</Text><BeginOffset>926</BeginOffset><EndOffset>1039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Haritadaki mavi çizgi onu artık var olmayan sokaklardan geçirmeye çalışıyor. Sağa dön dediği yerde bir şantiye duvarı, düz git dediği yerde içi yağmur suyuyla dolmuş dev bir temel çukuru var</Text><BeginOffset>849</BeginOffset><EndOffset>1039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı vincin altından üçüncü kez geçtikten sonra evi görüyor</Text><BeginOffset>1041</BeginOffset><EndOffset>1100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1083</BeginOffset><EndOffset>1088</EndOffset></Span></Conn>
    <Arg1><Span><Text>evi görüyor</Text><BeginOffset>1089</BeginOffset><EndOffset>1100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı vincin altından üçüncü kez geçtikten</Text><BeginOffset>1041</BeginOffset><EndOffset>1082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>evi görüyor</Text><BeginOffset>1089</BeginOffset><EndOffset>1100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırkar katlı iki cam kulenin arasında, çekilmesi unutulmuş bir süt dişi gibi duran, tek katlı, kiremitli bir gecekondu</Text><BeginOffset>1102</BeginOffset><EndOffset>1220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırkar katlı iki cam kulenin arasında, çekilmesi unutulmuş bir süt dişi gibi duran, tek katlı, kiremitli bir gecekondu</Text><BeginOffset>1102</BeginOffset><EndOffset>1220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört bir yanı oyulmuş, öyle ki kapısına ancak kalaslardan yapılmış bir köprüyle varılabiliyor</Text><BeginOffset>1222</BeginOffset><EndOffset>1315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>öyle ki</Text><BeginOffset>1245</BeginOffset><EndOffset>1252</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört bir yanı oyulmuş</Text><BeginOffset>1222</BeginOffset><EndOffset>1243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapısına ancak kalaslardan yapılmış bir köprüyle varılabiliyor</Text><BeginOffset>1253</BeginOffset><EndOffset>1315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>öyle ki kapısına ancak kalaslardan yapılmış bir köprüyle varılabiliyor</Text><BeginOffset>1245</BeginOffset><EndOffset>1315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Motoru çamurun başladığı yerde bırakıyor</Text><BeginOffset>1317</BeginOffset><EndOffset>1357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Motoru çamurun başladığı yerde bırakıyor</Text><BeginOffset>1317</BeginOffset><EndOffset>1357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Süre dolalı iki dakika olmuş</Text><BeginOffset>1359</BeginOffset><EndOffset>1387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>dolalı</Text><BeginOffset>1364</BeginOffset><EndOffset>1370</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki dakika olmuş</Text><BeginOffset>1371</BeginOffset><EndOffset>1387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Süre dolalı</Text><BeginOffset>1359</BeginOffset><EndOffset>1370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Süre dolalı iki dakika olmuş</Text><BeginOffset>1359</BeginOffset><EndOffset>1387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapı, o daha zile dokunmadan açılıyor</Text><BeginOffset>1389</BeginOffset><EndOffset>1426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>dokunmadan</Text><BeginOffset>1407</BeginOffset><EndOffset>1417</EndOffset></Span></Conn>
    <Arg1><Span><Text>açılıyor</Text><BeginOffset>1418</BeginOffset><EndOffset>1426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapı, o daha zile dokunmadan</Text><BeginOffset>1389</BeginOffset><EndOffset>1417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kapı, o daha zile dokunmadan açılıyor</Text><BeginOffset>1389</BeginOffset><EndOffset>1426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eşikte hırkasının üstüne yelek, yeleğinin üstüne bir hırka daha giymiş ufacık bir kadın duruyor</Text><BeginOffset>1428</BeginOffset><EndOffset>1523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eşikte hırkasının üstüne yelek, yeleğinin üstüne bir hırka daha giymiş ufacık bir kadın duruyor</Text><BeginOffset>1428</BeginOffset><EndOffset>1523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pakete bakmıyor bile, gözü Baran'ın paçalarından süzülen suda</Text><BeginOffset>1525</BeginOffset><EndOffset>1586</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="onun yerine">
    <Conn/>
    <Arg1><Span><Text>Pakete bakmıyor bile</Text><BeginOffset>1525</BeginOffset><EndOffset>1545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözü Baran'ın paçalarından süzülen suda</Text><BeginOffset>1547</BeginOffset><EndOffset>1586</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>gözü Baran'ın paçalarından süzülen suda</Text><BeginOffset>1547</BeginOffset><EndOffset>1586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sırılsıklam olmuşsun</Text><BeginOffset>1590</BeginOffset><EndOffset>1610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Sırılsıklam olmuşsun</Text><BeginOffset>1590</BeginOffset><EndOffset>1610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geç içeri</Text><BeginOffset>1612</BeginOffset><EndOffset>1621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Geç içeri</Text><BeginOffset>1612</BeginOffset><EndOffset>1621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağ ol teyze, ama benim gitmem lazım</Text><BeginOffset>1625</BeginOffset><EndOffset>1661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1639</BeginOffset><EndOffset>1642</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sağ ol teyze</Text><BeginOffset>1625</BeginOffset><EndOffset>1637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim gitmem lazım</Text><BeginOffset>1643</BeginOffset><EndOffset>1661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>ama benim gitmem lazım</Text><BeginOffset>1639</BeginOffset><EndOffset>1661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu kodu söylersen teslimatı kapatayım</Text><BeginOffset>1663</BeginOffset><EndOffset>1700</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>söylersen</Text><BeginOffset>1671</BeginOffset><EndOffset>1680</EndOffset></Span></Conn>
    <Arg1><Span><Text>teslimatı kapatayım</Text><BeginOffset>1681</BeginOffset><EndOffset>1700</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu kodu söylersen</Text><BeginOffset>1663</BeginOffset><EndOffset>1680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Şu kodu söylersen teslimatı kapatayım</Text><BeginOffset>1663</BeginOffset><EndOffset>1700</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kod içeride, gözlüğümün yanında</Text><BeginOffset>1704</BeginOffset><EndOffset>1735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Kod içeride, gözlüğümün yanında</Text><BeginOffset>1704</BeginOffset><EndOffset>1735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bulana kadar sobanın başında durursun</Text><BeginOffset>1737</BeginOffset><EndOffset>1774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>1744</BeginOffset><EndOffset>1749</EndOffset></Span></Conn>
    <Arg1><Span><Text>sobanın başında durursun</Text><BeginOffset>1750</BeginOffset><EndOffset>1774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bulana</Text><BeginOffset>1737</BeginOffset><EndOffset>1743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bulana kadar sobanın başında durursun</Text><BeginOffset>1737</BeginOffset><EndOffset>1774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçerisi portakal kabuğu ve naftalin kokuyor</Text><BeginOffset>1776</BeginOffset><EndOffset>1819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İçerisi portakal kabuğu ve naftalin kokuyor</Text><BeginOffset>1776</BeginOffset><EndOffset>1819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duvarlarda, iş makinelerinin sarsıntısından hepsi aynı yana eğilmiş düğün, sünnet, askerlik fotoğrafları asılı</Text><BeginOffset>1821</BeginOffset><EndOffset>1931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Duvarlarda, iş makinelerinin sarsıntısından hepsi aynı yana eğilmiş düğün, sünnet, askerlik fotoğrafları asılı</Text><BeginOffset>1821</BeginOffset><EndOffset>1931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın gözlüğünü aramak yerine mutfağa geçiyor, çorbayı çiçekli bir kâseye boşaltıp masaya koyuyor</Text><BeginOffset>1933</BeginOffset><EndOffset>2030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>1956</BeginOffset><EndOffset>1962</EndOffset></Span></Conn>
    <Arg1><Span><Text>mutfağa geçiyor</Text><BeginOffset>1963</BeginOffset><EndOffset>1978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın gözlüğünü aramak</Text><BeginOffset>1933</BeginOffset><EndOffset>1955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kadın gözlüğünü aramak yerine mutfağa geçiyor</Text><BeginOffset>1933</BeginOffset><EndOffset>1978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çorbayı çiçekli bir kâseye boşaltıp masaya koyuyor</Text><BeginOffset>1980</BeginOffset><EndOffset>2030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>boşaltıp</Text><BeginOffset>2007</BeginOffset><EndOffset>2015</EndOffset></Span></Conn>
    <Arg1><Span><Text>masaya koyuyor</Text><BeginOffset>2016</BeginOffset><EndOffset>2030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çorbayı çiçekli bir kâseye boşaltıp</Text><BeginOffset>1980</BeginOffset><EndOffset>2015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2039</BeginOffset><EndOffset>2041</EndOffset></Span></Conn>
    <Arg1><Span><Text>çorbayı çiçekli bir kâseye boşaltıp masaya koyuyor</Text><BeginOffset>1980</BeginOffset><EndOffset>2030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanına</Text><BeginOffset>2032</BeginOffset><EndOffset>2038</EndOffset></Span><Span><Text>bir kaşık, yarım limon, iki dilim ekmek bırakıyor</Text><BeginOffset>2042</BeginOffset><EndOffset>2091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yanına da bir kaşık, yarım limon, iki dilim ekmek bırakıyor</Text><BeginOffset>2032</BeginOffset><EndOffset>2091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi karşıdaki sandalyeye oturuyor ve ellerini kucağında kavuşturuyor</Text><BeginOffset>2093</BeginOffset><EndOffset>2165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2131</BeginOffset><EndOffset>2133</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi karşıdaki sandalyeye oturuyor</Text><BeginOffset>2093</BeginOffset><EndOffset>2130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ellerini kucağında kavuşturuyor</Text><BeginOffset>2134</BeginOffset><EndOffset>2165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>o zaman</Text><BeginOffset>2205</BeginOffset><EndOffset>2212</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi karşıdaki sandalyeye oturuyor ve ellerini kucağında kavuşturuyor</Text><BeginOffset>2093</BeginOffset><EndOffset>2165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baran ocağın üstündeki dolu tencereyi</Text><BeginOffset>2167</BeginOffset><EndOffset>2204</EndOffset></Span><Span><Text>fark ediyor</Text><BeginOffset>2213</BeginOffset><EndOffset>2224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Demek ki</Text><BeginOffset>2226</BeginOffset><EndOffset>2234</EndOffset></Span></Conn>
    <Arg1><Span><Text>Baran ocağın üstündeki dolu tencereyi o zaman fark ediyor</Text><BeginOffset>2167</BeginOffset><EndOffset>2224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kadının çorbaya ihtiyacı yok</Text><BeginOffset>2235</BeginOffset><EndOffset>2263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Demek ki kadının çorbaya ihtiyacı yok</Text><BeginOffset>2226</BeginOffset><EndOffset>2263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden bu sokakta kırk iki hane vardı, diyor kadın</Text><BeginOffset>2267</BeginOffset><EndOffset>2318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Eskiden bu sokakta kırk iki hane vardı, diyor kadın</Text><BeginOffset>2267</BeginOffset><EndOffset>2318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam olunca kapım kapanmak bilmezdi</Text><BeginOffset>2320</BeginOffset><EndOffset>2356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olunca</Text><BeginOffset>2326</BeginOffset><EndOffset>2332</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapım kapanmak bilmezdi</Text><BeginOffset>2333</BeginOffset><EndOffset>2356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam olunca</Text><BeginOffset>2320</BeginOffset><EndOffset>2332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>2358</BeginOffset><EndOffset>2363</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden bu sokakta kırk iki hane vardı, diyor kadın. Akşam olunca kapım kapanmak bilmezdi</Text><BeginOffset>2267</BeginOffset><EndOffset>2356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müteahhidin avukatından başka gelen yok</Text><BeginOffset>2364</BeginOffset><EndOffset>2403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2407</BeginOffset><EndOffset>2409</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi müteahhidin avukatından başka gelen yok</Text><BeginOffset>2358</BeginOffset><EndOffset>2403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O</Text><BeginOffset>2405</BeginOffset><EndOffset>2406</EndOffset></Span><Span><Text>bir şey yemiyor, çünkü perhizdeymiş</Text><BeginOffset>2410</BeginOffset><EndOffset>2445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2427</BeginOffset><EndOffset>2432</EndOffset></Span></Conn>
    <Arg1><Span><Text>O da bir şey yemiyor</Text><BeginOffset>2405</BeginOffset><EndOffset>2425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>perhizdeymiş</Text><BeginOffset>2433</BeginOffset><EndOffset>2445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O da bir şey yemiyor, çünkü perhizdeymiş</Text><BeginOffset>2405</BeginOffset><EndOffset>2445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sen niye vermedin evi</Text><BeginOffset>2449</BeginOffset><EndOffset>2470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sen niye vermedin evi</Text><BeginOffset>2449</BeginOffset><EndOffset>2470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük oğlan yirmi altı sene önce bir sabah çıktı, bir daha haber alamadık</Text><BeginOffset>2474</BeginOffset><EndOffset>2547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Büyük oğlan yirmi altı sene önce bir sabah çıktı</Text><BeginOffset>2474</BeginOffset><EndOffset>2522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir daha haber alamadık</Text><BeginOffset>2524</BeginOffset><EndOffset>2547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Büyük oğlan yirmi altı sene önce bir sabah çıktı, bir daha haber alamadık</Text><BeginOffset>2474</BeginOffset><EndOffset>2547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dönecek olsa beni otuzuncu katta nasıl bulsun</Text><BeginOffset>2549</BeginOffset><EndOffset>2594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsa</Text><BeginOffset>2557</BeginOffset><EndOffset>2561</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni otuzuncu katta nasıl bulsun</Text><BeginOffset>2562</BeginOffset><EndOffset>2594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dönecek olsa</Text><BeginOffset>2549</BeginOffset><EndOffset>2561</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Dönecek olsa beni otuzuncu katta nasıl bulsun</Text><BeginOffset>2549</BeginOffset><EndOffset>2594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tek bu kapıyı biliyor</Text><BeginOffset>2596</BeginOffset><EndOffset>2621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir tek bu kapıyı biliyor</Text><BeginOffset>2596</BeginOffset><EndOffset>2621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cebindeki telefon kısa aralıklarla, azarlarcasına ötüyor</Text><BeginOffset>2623</BeginOffset><EndOffset>2679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>azarlarcasına</Text><BeginOffset>2659</BeginOffset><EndOffset>2672</EndOffset></Span></Conn>
    <Arg1><Span><Text>ötüyor</Text><BeginOffset>2673</BeginOffset><EndOffset>2679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cebindeki telefon kısa aralıklarla, azarlarcasına</Text><BeginOffset>2623</BeginOffset><EndOffset>2672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Cebindeki telefon kısa aralıklarla, azarlarcasına ötüyor</Text><BeginOffset>2623</BeginOffset><EndOffset>2679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sistem, kuryenin dokuz dakikadır hareket etmediğini tespit etmiş, bir sorun olup olmadığını soruyor</Text><BeginOffset>2681</BeginOffset><EndOffset>2780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sistem, kuryenin dokuz dakikadır hareket etmediğini tespit etmiş, bir sorun olup olmadığını soruyor</Text><BeginOffset>2681</BeginOffset><EndOffset>2780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekranda üç seçenek var: kaza, arıza, müşteriye ulaşılamıyor</Text><BeginOffset>2782</BeginOffset><EndOffset>2841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ekranda üç seçenek var: kaza, arıza, müşteriye ulaşılamıyor</Text><BeginOffset>2782</BeginOffset><EndOffset>2841</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbiri uymuyor</Text><BeginOffset>2843</BeginOffset><EndOffset>2858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hiçbiri uymuyor</Text><BeginOffset>2843</BeginOffset><EndOffset>2858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısına dört dakika kalmış, yani kodu şimdi girerse prim hâlâ onun</Text><BeginOffset>2860</BeginOffset><EndOffset>2932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>yani</Text><BeginOffset>2894</BeginOffset><EndOffset>2898</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece yarısına dört dakika kalmış</Text><BeginOffset>2860</BeginOffset><EndOffset>2892</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kodu şimdi girerse prim hâlâ onun</Text><BeginOffset>2899</BeginOffset><EndOffset>2932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>girerse</Text><BeginOffset>2910</BeginOffset><EndOffset>2917</EndOffset></Span></Conn>
    <Arg1><Span><Text>prim hâlâ onun</Text><BeginOffset>2918</BeginOffset><EndOffset>2932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yani kodu şimdi girerse</Text><BeginOffset>2894</BeginOffset><EndOffset>2917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gece yarısına dört dakika kalmış, yani kodu şimdi girerse prim hâlâ onun</Text><BeginOffset>2860</BeginOffset><EndOffset>2932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baran telefona, sonra kâseden yükselen buhara bakıyor</Text><BeginOffset>2934</BeginOffset><EndOffset>2987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>Baran telefona, sonra kâseden yükselen buhara bakıyor</Text><BeginOffset>2934</BeginOffset><EndOffset>2987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siverek'teki annesini en son ne zaman aradığını hatırlamaya çalışıyor, fakat çıkaramıyor</Text><BeginOffset>2989</BeginOffset><EndOffset>3077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>3060</BeginOffset><EndOffset>3065</EndOffset></Span></Conn>
    <Arg1><Span><Text>Siverek'teki annesini en son ne zaman aradığını hatırlamaya çalışıyor</Text><BeginOffset>2989</BeginOffset><EndOffset>3058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çıkaramıyor</Text><BeginOffset>3066</BeginOffset><EndOffset>3077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Siverek'teki annesini en son ne zaman aradığını hatırlamaya çalışıyor, fakat çıkaramıyor</Text><BeginOffset>2989</BeginOffset><EndOffset>3077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aleti ters çevirip muşambanın üstüne bırakıyor ve limonu sıkıyor</Text><BeginOffset>3079</BeginOffset><EndOffset>3143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çevirip</Text><BeginOffset>3090</BeginOffset><EndOffset>3097</EndOffset></Span></Conn>
    <Arg1><Span><Text>muşambanın üstüne bırakıyor</Text><BeginOffset>3098</BeginOffset><EndOffset>3125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aleti ters çevirip</Text><BeginOffset>3079</BeginOffset><EndOffset>3097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3126</BeginOffset><EndOffset>3128</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aleti ters çevirip muşambanın üstüne bırakıyor</Text><BeginOffset>3079</BeginOffset><EndOffset>3125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>limonu sıkıyor</Text><BeginOffset>3129</BeginOffset><EndOffset>3143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>Aleti ters çevirip muşambanın üstüne bırakıyor ve limonu sıkıyor</Text><BeginOffset>3079</BeginOffset><EndOffset>3143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın onun ilk kaşığı yutmasını bekliyor</Text><BeginOffset>3145</BeginOffset><EndOffset>3185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Ardından</Text><BeginOffset>3187</BeginOffset><EndOffset>3195</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadın onun ilk kaşığı yutmasını bekliyor</Text><BeginOffset>3145</BeginOffset><EndOffset>3185</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir yere bakmadan, dört haneli kodu ezberinden söylüyor</Text><BeginOffset>3197</BeginOffset><EndOffset>3255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakmadan</Text><BeginOffset>3209</BeginOffset><EndOffset>3217</EndOffset></Span></Conn>
    <Arg1><Span><Text>dört haneli kodu ezberinden söylüyor</Text><BeginOffset>3219</BeginOffset><EndOffset>3255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ardından, hiçbir yere bakmadan</Text><BeginOffset>3187</BeginOffset><EndOffset>3217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="o sırada">
    <Conn/>
    <Arg1><Span><Text>Ardından, hiçbir yere bakmadan, dört haneli kodu ezberinden söylüyor</Text><BeginOffset>3187</BeginOffset><EndOffset>3255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duvardaki saate göre on ikiye bir var</Text><BeginOffset>3257</BeginOffset><EndOffset>3294</EndOffset></Span></Arg2>
  </Relation>
</Document>
