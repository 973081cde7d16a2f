<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>113</BeginOffset><EndOffset>115</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem benimle hayatı boyunca yalnızca on bir kelime kendi dilinde konuştu</Text><BeginOffset>39</BeginOffset><EndOffset>112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların dokuzu, ayak parmağını bir yere çarptığında söylediği şeylerdi</Text><BeginOffset>116</BeginOffset><EndOffset>187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çarptığında</Text><BeginOffset>157</BeginOffset><EndOffset>168</EndOffset></Span></Conn>
    <Arg1><Span><Text>söylediği şeylerdi</Text><BeginOffset>169</BeginOffset><EndOffset>187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayak parmağını bir yere çarptığında</Text><BeginOffset>133</BeginOffset><EndOffset>168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Annem benimle hayatı boyunca yalnızca on bir kelime kendi dilinde konuştu ve bunların dokuzu, ayak parmağını bir yere çarptığında söylediği şeylerdi</Text><BeginOffset>39</BeginOffset><EndOffset>187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O, kuzeyde, bir nehir deltasındaki altı köyde konuşulan bir dilin içine doğmuştu</Text><BeginOffset>202</BeginOffset><EndOffset>282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O, kuzeyde, bir nehir deltasındaki altı köyde konuşulan bir dilin içine doğmuştu</Text><BeginOffset>202</BeginOffset><EndOffset>282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedi yaşında yatılı okula gönderildi</Text><BeginOffset>284</BeginOffset><EndOffset>320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>321</BeginOffset><EndOffset>323</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yedi yaşında yatılı okula gönderildi</Text><BeginOffset>284</BeginOffset><EndOffset>320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada o dili konuşan çocukların boynuna tahta bir levha asılıyordu</Text><BeginOffset>324</BeginOffset><EndOffset>390</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve orada o dili konuşan çocukların boynuna tahta bir levha asılıyordu</Text><BeginOffset>321</BeginOffset><EndOffset>390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Levhadan kurtulmanın tek yolu, aynı suçu işleyen başka bir çocuğu yakalamaktı</Text><BeginOffset>392</BeginOffset><EndOffset>469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>471</BeginOffset><EndOffset>480</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yedi yaşında yatılı okula gönderildi ve orada o dili konuşan çocukların boynuna tahta bir levha asılıyordu. Levhadan kurtulmanın tek yolu, aynı suçu işleyen başka bir çocuğu yakalamaktı</Text><BeginOffset>284</BeginOffset><EndOffset>469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben doğduğumda annem bana verebileceği en büyük hediyenin sessizlik olduğuna karar verdi</Text><BeginOffset>481</BeginOffset><EndOffset>569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>doğduğumda</Text><BeginOffset>485</BeginOffset><EndOffset>495</EndOffset></Span></Conn>
    <Arg1><Span><Text>annem bana verebileceği en büyük hediyenin sessizlik olduğuna karar verdi</Text><BeginOffset>496</BeginOffset><EndOffset>569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yüzden ben doğduğumda</Text><BeginOffset>471</BeginOffset><EndOffset>495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>571</BeginOffset><EndOffset>573</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden ben doğduğumda annem bana verebileceği en büyük hediyenin sessizlik olduğuna karar verdi</Text><BeginOffset>471</BeginOffset><EndOffset>569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bunun için ona otuz yıl boyunca kızgın kaldım</Text><BeginOffset>574</BeginOffset><EndOffset>623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve ben bunun için ona otuz yıl boyunca kızgın kaldım</Text><BeginOffset>571</BeginOffset><EndOffset>623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyada yaklaşık yedi bin dil var ve bunların neredeyse yarısı şu anda hiçbir çocuğa öğretilmiyor</Text><BeginOffset>625</BeginOffset><EndOffset>722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>659</BeginOffset><EndOffset>661</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyada yaklaşık yedi bin dil var</Text><BeginOffset>625</BeginOffset><EndOffset>658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların neredeyse yarısı şu anda hiçbir çocuğa öğretilmiyor</Text><BeginOffset>662</BeginOffset><EndOffset>722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve bunların neredeyse yarısı şu anda hiçbir çocuğa öğretilmiyor</Text><BeginOffset>659</BeginOffset><EndOffset>722</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bu konuda genellikle dillerin "öldüğünü" veya "kaybolduğunu" söylüyoruz, bir şemsiyeden bahseder gibi</Text><BeginOffset>724</BeginOffset><EndOffset>829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>831</BeginOffset><EndOffset>834</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bu konuda genellikle dillerin "öldüğünü" veya "kaybolduğunu" söylüyoruz, bir şemsiyeden bahseder gibi</Text><BeginOffset>724</BeginOffset><EndOffset>829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç kimse ana dilini bir otobüste unutmaz</Text><BeginOffset>835</BeginOffset><EndOffset>876</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Ama hiç kimse ana dilini bir otobüste unutmaz</Text><BeginOffset>831</BeginOffset><EndOffset>876</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu haritadaki her kırmızı noktanın arkasında, çocuğunu korumak için korkunç bir hesap yapmış olan bir anne ya da baba var</Text><BeginOffset>878</BeginOffset><EndOffset>999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>941</BeginOffset><EndOffset>945</EndOffset></Span></Conn>
    <Arg1><Span><Text>korkunç bir hesap yapmış olan bir anne ya da baba var</Text><BeginOffset>946</BeginOffset><EndOffset>999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu haritadaki her kırmızı noktanın arkasında, çocuğunu korumak</Text><BeginOffset>878</BeginOffset><EndOffset>940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1001</BeginOffset><EndOffset>1005</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama hiç kimse ana dilini bir otobüste unutmaz. Bu haritadaki her kırmızı noktanın arkasında, çocuğunu korumak için korkunç bir hesap yapmış olan bir anne ya da baba var</Text><BeginOffset>831</BeginOffset><EndOffset>999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir dil ilgisizlikten değil, çoğu zaman sevgiden ölür</Text><BeginOffset>1006</BeginOffset><EndOffset>1059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani bir dil ilgisizlikten değil, çoğu zaman sevgiden ölür</Text><BeginOffset>1001</BeginOffset><EndOffset>1059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz yıl önce anneme bunama teşhisi kondu</Text><BeginOffset>1061</BeginOffset><EndOffset>1103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dokuz yıl önce anneme bunama teşhisi kondu</Text><BeginOffset>1061</BeginOffset><EndOffset>1103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hastalık hafızayı bir soğan gibi, en dıştaki katmandan başlayarak soyuyor</Text><BeginOffset>1105</BeginOffset><EndOffset>1181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>başlayarak</Text><BeginOffset>1163</BeginOffset><EndOffset>1173</EndOffset></Span></Conn>
    <Arg1><Span><Text>soyuyor</Text><BeginOffset>1174</BeginOffset><EndOffset>1181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hafızayı bir soğan gibi, en dıştaki katmandan başlayarak</Text><BeginOffset>1117</BeginOffset><EndOffset>1173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu hastalık hafızayı bir soğan gibi, en dıştaki katmandan başlayarak soyuyor</Text><BeginOffset>1105</BeginOffset><EndOffset>1181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce emeklilik yılları gitti, sonra benim çocukluğum gitti</Text><BeginOffset>1183</BeginOffset><EndOffset>1241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1213</BeginOffset><EndOffset>1218</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce emeklilik yılları gitti</Text><BeginOffset>1183</BeginOffset><EndOffset>1211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim çocukluğum gitti</Text><BeginOffset>1219</BeginOffset><EndOffset>1241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1243</BeginOffset><EndOffset>1245</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce emeklilik yılları gitti, sonra benim çocukluğum gitti</Text><BeginOffset>1183</BeginOffset><EndOffset>1241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sabah bakımevine girdiğimde, okulda öğrendiği dil de gitmişti</Text><BeginOffset>1246</BeginOffset><EndOffset>1311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girdiğimde</Text><BeginOffset>1267</BeginOffset><EndOffset>1277</EndOffset></Span></Conn>
    <Arg1><Span><Text>okulda öğrendiği dil de gitmişti</Text><BeginOffset>1279</BeginOffset><EndOffset>1311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve bir sabah bakımevine girdiğimde</Text><BeginOffset>1243</BeginOffset><EndOffset>1277</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>okulda öğrendiği dil de gitmişti</Text><BeginOffset>1279</BeginOffset><EndOffset>1311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yatağında oturuyor ve hemşirelere, hayatımda hiç duymadığım kadar hızlı, akıcı ve neşeli bir şekilde bir şeyler anlatıyordu</Text><BeginOffset>1313</BeginOffset><EndOffset>1436</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1332</BeginOffset><EndOffset>1334</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yatağında oturuyor</Text><BeginOffset>1313</BeginOffset><EndOffset>1331</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hemşirelere, hayatımda hiç duymadığım kadar hızlı, akıcı ve neşeli bir şekilde bir şeyler anlatıyordu</Text><BeginOffset>1335</BeginOffset><EndOffset>1436</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ve hemşirelere, hayatımda hiç duymadığım kadar hızlı, akıcı ve neşeli bir şekilde bir şeyler anlatıyordu</Text><BeginOffset>1332</BeginOffset><EndOffset>1436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemşireler bunun anlamsız sesler olduğunu düşünüyorlardı</Text><BeginOffset>1438</BeginOffset><EndOffset>1494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Hemşireler bunun anlamsız sesler olduğunu düşünüyorlardı</Text><BeginOffset>1438</BeginOffset><EndOffset>1494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem yetmiş yıl sonra nihayet konuşuyordu ve ben tek bir kelimesini anlamıyordum</Text><BeginOffset>1496</BeginOffset><EndOffset>1577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1539</BeginOffset><EndOffset>1541</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem yetmiş yıl sonra nihayet konuşuyordu</Text><BeginOffset>1496</BeginOffset><EndOffset>1538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben tek bir kelimesini anlamıyordum</Text><BeginOffset>1542</BeginOffset><EndOffset>1577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Annem yetmiş yıl sonra nihayet konuşuyordu ve ben tek bir kelimesini anlamıyordum</Text><BeginOffset>1496</BeginOffset><EndOffset>1577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böyle bir dili nereden öğrenirsiniz</Text><BeginOffset>1579</BeginOffset><EndOffset>1614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nereden</Text><BeginOffset>1594</BeginOffset><EndOffset>1601</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun bir uygulaması, bir ders kitabı veya bir akşam kursu yok. Aylarca aradıktan sonra, 1960'larda deltada iki yaz geçirmiş yabancı bir dilbilimcinin tezini buldum</Text><BeginOffset>1616</BeginOffset><EndOffset>1780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böyle bir dili nereden öğrenirsiniz</Text><BeginOffset>1579</BeginOffset><EndOffset>1614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bunun bir uygulaması, bir ders kitabı veya bir akşam kursu yok</Text><BeginOffset>1616</BeginOffset><EndOffset>1678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aylarca aradıktan sonra, 1960'larda deltada iki yaz geçirmiş yabancı bir dilbilimcinin tezini buldum</Text><BeginOffset>1680</BeginOffset><EndOffset>1780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1698</BeginOffset><EndOffset>1703</EndOffset></Span></Conn>
    <Arg1><Span><Text>1960'larda deltada iki yaz geçirmiş yabancı bir dilbilimcinin tezini buldum</Text><BeginOffset>1705</BeginOffset><EndOffset>1780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aylarca aradıktan</Text><BeginOffset>1680</BeginOffset><EndOffset>1697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>1960'larda deltada iki yaz geçirmiş yabancı bir dilbilimcinin tezini buldum</Text><BeginOffset>1705</BeginOffset><EndOffset>1780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam hayattaydı, seksen sekiz yaşındaydı ve dünyanın öbür ucunda yaşıyordu</Text><BeginOffset>1782</BeginOffset><EndOffset>1856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Adam hayattaydı</Text><BeginOffset>1782</BeginOffset><EndOffset>1797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>seksen sekiz yaşındaydı</Text><BeginOffset>1799</BeginOffset><EndOffset>1822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1823</BeginOffset><EndOffset>1825</EndOffset></Span></Conn>
    <Arg1><Span><Text>seksen sekiz yaşındaydı</Text><BeginOffset>1799</BeginOffset><EndOffset>1822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dünyanın öbür ucunda yaşıyordu</Text><BeginOffset>1826</BeginOffset><EndOffset>1856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Adam hayattaydı, seksen sekiz yaşındaydı ve dünyanın öbür ucunda yaşıyordu</Text><BeginOffset>1782</BeginOffset><EndOffset>1856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona bir mektup yazdım ve dört gün sonra telefonum çaldı</Text><BeginOffset>1858</BeginOffset><EndOffset>1913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1880</BeginOffset><EndOffset>1882</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona bir mektup yazdım</Text><BeginOffset>1858</BeginOffset><EndOffset>1879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dört gün sonra telefonum çaldı</Text><BeginOffset>1883</BeginOffset><EndOffset>1913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>dört gün sonra</Text><BeginOffset>1883</BeginOffset><EndOffset>1897</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona bir mektup yazdım</Text><BeginOffset>1858</BeginOffset><EndOffset>1879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>1880</BeginOffset><EndOffset>1882</EndOffset></Span><Span><Text>telefonum çaldı</Text><BeginOffset>1898</BeginOffset><EndOffset>1913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ve dört gün sonra telefonum çaldı</Text><BeginOffset>1880</BeginOffset><EndOffset>1913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana elli yıldır birinin bunu sormasını beklediğini söyledi</Text><BeginOffset>1915</BeginOffset><EndOffset>1974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1976</BeginOffset><EndOffset>1983</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona bir mektup yazdım ve dört gün sonra telefonum çaldı. Bana elli yıldır birinin bunu sormasını beklediğini söyledi</Text><BeginOffset>1858</BeginOffset><EndOffset>1974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sabah altıda, bilgisayarın kamerasına fazla yakın oturan yaşlı bir adamın burnundan kendi ana dilimi öğrenmeye başladım</Text><BeginOffset>1984</BeginOffset><EndOffset>2107</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Böylece her sabah altıda, bilgisayarın kamerasına fazla yakın oturan yaşlı bir adamın burnundan kendi ana dilimi öğrenmeye başladım</Text><BeginOffset>1976</BeginOffset><EndOffset>2107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bu dil hakkında birkaç şey göstermek istiyorum, çünkü gerçekten olağanüstü</Text><BeginOffset>2122</BeginOffset><EndOffset>2201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2175</BeginOffset><EndOffset>2180</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size bu dil hakkında birkaç şey göstermek istiyorum</Text><BeginOffset>2122</BeginOffset><EndOffset>2173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerçekten olağanüstü</Text><BeginOffset>2181</BeginOffset><EndOffset>2201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2203</BeginOffset><EndOffset>2210</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü gerçekten olağanüstü</Text><BeginOffset>2175</BeginOffset><EndOffset>2201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içinde sağ ve sol için kelime yok</Text><BeginOffset>2211</BeginOffset><EndOffset>2244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>2246</BeginOffset><EndOffset>2258</EndOffset></Span></Conn>
    <Arg1><Span><Text>Örneğin içinde sağ ve sol için kelime yok</Text><BeginOffset>2203</BeginOffset><EndOffset>2244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şey nehre göre tarif ediliyor</Text><BeginOffset>2259</BeginOffset><EndOffset>2292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine her şey nehre göre tarif ediliyor</Text><BeginOffset>2246</BeginOffset><EndOffset>2292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>akıntı yukarı bir eliniz ve akıntı aşağı bir eliniz var ve siz döndüğünüz zaman bunlar yer değiştiriyor</Text><BeginOffset>2294</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2350</BeginOffset><EndOffset>2352</EndOffset></Span></Conn>
    <Arg1><Span><Text>akıntı yukarı bir eliniz ve akıntı aşağı bir eliniz var</Text><BeginOffset>2294</BeginOffset><EndOffset>2349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz döndüğünüz zaman bunlar yer değiştiriyor</Text><BeginOffset>2353</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2368</BeginOffset><EndOffset>2373</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunlar yer değiştiriyor</Text><BeginOffset>2374</BeginOffset><EndOffset>2397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve siz döndüğünüz</Text><BeginOffset>2350</BeginOffset><EndOffset>2367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2416</BeginOffset><EndOffset>2420</EndOffset></Span></Conn>
    <Arg1><Span><Text>her an suyun nerede olduğunu bilmeniz gerektiği anlamına geliyor</Text><BeginOffset>2421</BeginOffset><EndOffset>2485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>konuşabilmek</Text><BeginOffset>2403</BeginOffset><EndOffset>2415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>2469</BeginOffset><EndOffset>2485</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun yerine her şey nehre göre tarif ediliyor; akıntı yukarı bir eliniz ve akıntı aşağı bir eliniz var ve siz döndüğünüz zaman bunlar yer değiştiriyor</Text><BeginOffset>2246</BeginOffset><EndOffset>2397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, konuşabilmek için her an suyun nerede olduğunu bilmeniz gerektiği anlamına geliyor</Text><BeginOffset>2399</BeginOffset><EndOffset>2485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, konuşabilmek için her an suyun nerede olduğunu bilmeniz gerektiği anlamına geliyor</Text><BeginOffset>2399</BeginOffset><EndOffset>2485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu öğrendiğim gün, annemin taşındığımız her şehirde neden ilk iş olarak nehri görmeye gittiğini anladım</Text><BeginOffset>2487</BeginOffset><EndOffset>2592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>Bir başka örnek</Text><BeginOffset>2594</BeginOffset><EndOffset>2609</EndOffset></Span></Conn>
    <Arg1><Span><Text>Örneğin içinde sağ ve sol için kelime yok. Bunun yerine her şey nehre göre tarif ediliyor; akıntı yukarı bir eliniz ve akıntı aşağı bir eliniz var ve siz döndüğünüz zaman bunlar yer değiştiriyor. Bu, konuşabilmek için her an suyun nerede olduğunu bilmeniz gerektiği anlamına geliyor. Bunu öğrendiğim gün, annemin taşındığımız her şehirde neden ilk iş olarak nehri görmeye gittiğini anladım</Text><BeginOffset>2203</BeginOffset><EndOffset>2592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ekranda gördüğünüz şu küçük ek</Text><BeginOffset>2611</BeginOffset><EndOffset>2641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir başka örnek, ekranda gördüğünüz şu küçük ek</Text><BeginOffset>2594</BeginOffset><EndOffset>2641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu, şu anda yanınızda olmayan ama geri dönmesini beklediğiniz birinin adının sonuna takıyorsunuz</Text><BeginOffset>2643</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2674</BeginOffset><EndOffset>2677</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu, şu anda yanınızda olmayan</Text><BeginOffset>2643</BeginOffset><EndOffset>2673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geri dönmesini beklediğiniz birinin adının sonuna takıyorsunuz</Text><BeginOffset>2678</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Onu, şu anda yanınızda olmayan ama geri dönmesini beklediğiniz birinin adının sonuna takıyorsunuz</Text><BeginOffset>2643</BeginOffset><EndOffset>2740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Balığa çıkanlar için de kullanılıyor, ölüler için de kullanılıyor</Text><BeginOffset>2742</BeginOffset><EndOffset>2807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2763</BeginOffset><EndOffset>2765</EndOffset></Span><Span><Text>de</Text><BeginOffset>2792</BeginOffset><EndOffset>2794</EndOffset></Span></Conn>
    <Arg1><Span><Text>Balığa çıkanlar için</Text><BeginOffset>2742</BeginOffset><EndOffset>2762</EndOffset></Span><Span><Text>kullanılıyor</Text><BeginOffset>2766</BeginOffset><EndOffset>2778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölüler için</Text><BeginOffset>2780</BeginOffset><EndOffset>2791</EndOffset></Span><Span><Text>kullanılıyor</Text><BeginOffset>2795</BeginOffset><EndOffset>2807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Balığa çıkanlar için de kullanılıyor, ölüler için de kullanılıyor</Text><BeginOffset>2742</BeginOffset><EndOffset>2807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş ayın sonunda, yaklaşık üç yaşında bir çocuğun seviyesine gelmiştim</Text><BeginOffset>2809</BeginOffset><EndOffset>2879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Beş ayın sonunda, yaklaşık üç yaşında bir çocuğun seviyesine gelmiştim</Text><BeginOffset>2809</BeginOffset><EndOffset>2879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemin odasına girip yatağının kenarına oturdum ve ezberlediğim cümleyi söyledim: "Bugün su nasıl</Text><BeginOffset>2881</BeginOffset><EndOffset>2979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>girip</Text><BeginOffset>2897</BeginOffset><EndOffset>2902</EndOffset></Span></Conn>
    <Arg1><Span><Text>yatağının kenarına oturdum</Text><BeginOffset>2903</BeginOffset><EndOffset>2929</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemin odasına girip</Text><BeginOffset>2881</BeginOffset><EndOffset>2902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2930</BeginOffset><EndOffset>2932</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annemin odasına girip yatağının kenarına oturdum</Text><BeginOffset>2881</BeginOffset><EndOffset>2929</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ezberlediğim cümleyi söyledim: "Bugün su nasıl</Text><BeginOffset>2933</BeginOffset><EndOffset>2979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve ezberlediğim cümleyi söyledim: "Bugün su nasıl</Text><BeginOffset>2930</BeginOffset><EndOffset>2979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, onların "merhaba" deme şekli</Text><BeginOffset>2982</BeginOffset><EndOffset>3014</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ve ezberlediğim cümleyi söyledim: "Bugün su nasıl?" Bu, onların "merhaba" deme şekli</Text><BeginOffset>2930</BeginOffset><EndOffset>3014</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem donup kaldı</Text><BeginOffset>3016</BeginOffset><EndOffset>3033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Annem donup kaldı</Text><BeginOffset>3016</BeginOffset><EndOffset>3033</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıya baktı, çünkü bir öğretmenin bizi duymasından korkuyordu</Text><BeginOffset>3035</BeginOffset><EndOffset>3097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3049</BeginOffset><EndOffset>3054</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kapıya baktı</Text><BeginOffset>3035</BeginOffset><EndOffset>3047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir öğretmenin bizi duymasından korkuyordu</Text><BeginOffset>3055</BeginOffset><EndOffset>3097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>3099</BeginOffset><EndOffset>3104</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kapıya baktı, çünkü bir öğretmenin bizi duymasından korkuyordu</Text><BeginOffset>3035</BeginOffset><EndOffset>3097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana doğru eğildi ve fısıldayarak telaffuzumu düzeltti</Text><BeginOffset>3105</BeginOffset><EndOffset>3159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3123</BeginOffset><EndOffset>3125</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra bana doğru eğildi</Text><BeginOffset>3099</BeginOffset><EndOffset>3122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fısıldayarak telaffuzumu düzeltti</Text><BeginOffset>3126</BeginOffset><EndOffset>3159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>fısıldayarak</Text><BeginOffset>3126</BeginOffset><EndOffset>3138</EndOffset></Span></Conn>
    <Arg1><Span><Text>telaffuzumu düzeltti</Text><BeginOffset>3139</BeginOffset><EndOffset>3159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve fısıldayarak</Text><BeginOffset>3123</BeginOffset><EndOffset>3138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>Bundan sonra</Text><BeginOffset>3174</BeginOffset><EndOffset>3186</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annemin odasına girip yatağının kenarına oturdum ve ezberlediğim cümleyi söyledim: "Bugün su nasıl?" Bu, onların "merhaba" deme şekli. Annem donup kaldı. Kapıya baktı, çünkü bir öğretmenin bizi duymasından korkuyordu. Sonra bana doğru eğildi ve fısıldayarak telaffuzumu düzeltti</Text><BeginOffset>2881</BeginOffset><EndOffset>3159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on dört ayımız oldu</Text><BeginOffset>3187</BeginOffset><EndOffset>3206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bundan sonra on dört ayımız oldu</Text><BeginOffset>3174</BeginOffset><EndOffset>3206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim kızı olduğumu hiçbir zaman anlamadı; beni komşu köyden, biraz yavaş bir çocuk sanıyordu</Text><BeginOffset>3208</BeginOffset><EndOffset>3301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Benim kızı olduğumu hiçbir zaman anlamadı</Text><BeginOffset>3208</BeginOffset><EndOffset>3249</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni komşu köyden, biraz yavaş bir çocuk sanıyordu</Text><BeginOffset>3251</BeginOffset><EndOffset>3301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>3303</BeginOffset><EndOffset>3310</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim kızı olduğumu hiçbir zaman anlamadı; beni komşu köyden, biraz yavaş bir çocuk sanıyordu</Text><BeginOffset>3208</BeginOffset><EndOffset>3301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana, bir kızın asla öğrenemeyeceği şeyler anlattı: kimin kayığını çaldığını, hangi oğlandan hoşlandığını, neyden korktuğunu</Text><BeginOffset>3311</BeginOffset><EndOffset>3435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Gene de bana, bir kızın asla öğrenemeyeceği şeyler anlattı: kimin kayığını çaldığını, hangi oğlandan hoşlandığını, neyden korktuğunu</Text><BeginOffset>3303</BeginOffset><EndOffset>3435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun komik biri olduğunu bilmiyordum</Text><BeginOffset>3437</BeginOffset><EndOffset>3473</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Onun komik biri olduğunu bilmiyordum</Text><BeginOffset>3437</BeginOffset><EndOffset>3473</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün şakaları öbür dilde kalmıştı</Text><BeginOffset>3475</BeginOffset><EndOffset>3509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gene de bana, bir kızın asla öğrenemeyeceği şeyler anlattı: kimin kayığını çaldığını, hangi oğlandan hoşlandığını, neyden korktuğunu. Onun komik biri olduğunu bilmiyordum. Bütün şakaları öbür dilde kalmıştı</Text><BeginOffset>3303</BeginOffset><EndOffset>3509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün bana, çok uzaklarda yaşayan bir kızı olduğunu söyledi</Text><BeginOffset>3511</BeginOffset><EndOffset>3572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir gün bana, çok uzaklarda yaşayan bir kızı olduğunu söyledi</Text><BeginOffset>3511</BeginOffset><EndOffset>3572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim adımı söyledi ve sonuna o küçük eki taktı</Text><BeginOffset>3574</BeginOffset><EndOffset>3621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3594</BeginOffset><EndOffset>3596</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim adımı söyledi</Text><BeginOffset>3574</BeginOffset><EndOffset>3593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuna o küçük eki taktı</Text><BeginOffset>3597</BeginOffset><EndOffset>3621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim adımı söyledi ve sonuna o küçük eki taktı</Text><BeginOffset>3574</BeginOffset><EndOffset>3621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem de öğretmenim de bugün aramızda değil</Text><BeginOffset>3623</BeginOffset><EndOffset>3666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3668</BeginOffset><EndOffset>3671</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem de öğretmenim de bugün aramızda değil</Text><BeginOffset>3623</BeginOffset><EndOffset>3666</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elimde üç yüz saatlik kayıt var ve her pazar, benim gibi sessizlikle büyütülmüş yirmi altı kişi internette buluşuyoruz</Text><BeginOffset>3672</BeginOffset><EndOffset>3790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3704</BeginOffset><EndOffset>3706</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama elimde üç yüz saatlik kayıt var</Text><BeginOffset>3668</BeginOffset><EndOffset>3703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her pazar, benim gibi sessizlikle büyütülmüş yirmi altı kişi internette buluşuyoruz</Text><BeginOffset>3707</BeginOffset><EndOffset>3790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve her pazar, benim gibi sessizlikle büyütülmüş yirmi altı kişi internette buluşuyoruz</Text><BeginOffset>3704</BeginOffset><EndOffset>3790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aksanımız korkunç</Text><BeginOffset>3792</BeginOffset><EndOffset>3809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aksanımız korkunç</Text><BeginOffset>3792</BeginOffset><EndOffset>3809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sizin ailenizde de konuşulmayan bir dil varsa, lütfen benim kadar beklemeyin</Text><BeginOffset>3811</BeginOffset><EndOffset>3892</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>3856</BeginOffset><EndOffset>3861</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen benim kadar beklemeyin</Text><BeginOffset>3863</BeginOffset><EndOffset>3892</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sizin ailenizde de konuşulmayan bir dil varsa</Text><BeginOffset>3811</BeginOffset><EndOffset>3861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>lütfen benim kadar beklemeyin</Text><BeginOffset>3863</BeginOffset><EndOffset>3892</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam telefon edin ve tek bir kelime isteyin</Text><BeginOffset>3894</BeginOffset><EndOffset>3941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3916</BeginOffset><EndOffset>3918</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu akşam telefon edin</Text><BeginOffset>3894</BeginOffset><EndOffset>3915</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir kelime isteyin</Text><BeginOffset>3919</BeginOffset><EndOffset>3941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu akşam telefon edin ve tek bir kelime isteyin</Text><BeginOffset>3894</BeginOffset><EndOffset>3941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3943</BeginOffset><EndOffset>3958</EndOffset></Span></Arg2>
  </Relation>
</Document>
